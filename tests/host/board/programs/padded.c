/* padded.c: checks its data, in an image where -DZEROED_TLS and -DALIGNMENT push the data along. */
#include <assert.h>
#include <string.h>

#ifndef ZEROED_TLS
#define ZEROED_TLS 1
#endif
#ifndef ALIGNMENT
#define ALIGNMENT 4
#endif

enum { COUNT = 40000 };

static _Thread_local volatile char zeroed[ZEROED_TLS];
static _Thread_local volatile int initialized = 5;
static _Alignas(ALIGNMENT) volatile int data[COUNT] = {1, [COUNT / 2] = 2, [COUNT - 1] = 3};

int main(int argc, char **argv)
{
    assert(zeroed[ZEROED_TLS - 1] == 0 && initialized == 5);
    assert(data[0] == 1 && data[COUNT / 2] == 2 && data[COUNT - 1] == 3);
    assert(argc == 2 && strcmp(argv[1], "argument") == 0);
    return 0;
}
