/* random_in_handler.c: a handler is the first to ask for random bytes. */
#include <assert.h>
#include <kernel/kernel.h>
#include <stdlib.h>

static volatile bool done;

static void draw(void *unused)
{
    (void)unused;
    arc4random();
    done = in_interrupt_handler();
}

int main(void)
{
    timer_after(1, draw, NULL);
    while (!done)
        delay_us(100);
    assert(!in_interrupt_handler());
    return 0;
}
