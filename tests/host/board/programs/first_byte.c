/* first_byte.c: shows the first byte that the console receives. */
#include <kernel/kernel.h>
#include <stdio.h>

int main(void)
{
    puts("ready");
    printf("got 0x%02x\n", console_read());
    return 0;
}
