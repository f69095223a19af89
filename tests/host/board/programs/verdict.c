/* verdict.c: the least a program can be. Build it with -DSTATUS=1 to make it fail. */
#ifndef STATUS
#define STATUS 0
#endif

int main(void) { return STATUS; }
