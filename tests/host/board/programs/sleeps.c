/* sleeps.c: goes to sleep in each way that the kernel has. */
#include <kernel/kernel.h>

enum { NAP_US = 200 };

static void nap(void *unused)
{
    (void)unused;
    delay_us(NAP_US);
}

static void wake_up(void *unused) { (void)unused; }

int main(void)
{
    nap(NULL);
    cpu_start(1, nap, NULL);
    cpu_join(1);

    uintptr_t state = interrupts_mask();
    timer_every(NAP_US, wake_up, NULL);
    interrupt_wait();
    interrupts_restore(state);
    timer_stop();
    return 0;
}
