/* plain.c: a program with no Objective-C. */
#include <stdio.h>

int main(void) { return puts("plain") < 0; }
