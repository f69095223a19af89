/* random.c: prints what getentropy, arc4random_uniform and arc4random_buf give, a line each. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void print(const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        printf("%02x", bytes[i]);
}

/* Arguments are the sizes of the requests to arc4random_buf. */
int main(int argc, char **argv)
{
    unsigned char bytes[256];
    if (getentropy(bytes, 40) == 0)
        print(bytes, 40);
    else
        printf("%s", errno == ENOSYS ? "ENOSYS" : errno == EIO ? "EIO" : "?");
    printf("\n%08x\n", (unsigned)arc4random_uniform(1U << 31));
    for (int i = 1; i < argc; i++) {
        size_t size = strtoul(argv[i], NULL, 10);
        arc4random_buf(bytes, size);
        print(bytes, size);
    }
    puts("");
    return 0;
}
