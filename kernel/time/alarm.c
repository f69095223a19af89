/* alarm.c: runs the alarm on the core's physical timer. */
#include "kernel/time/alarm.h"

#include "boot/boot.h"
#include "kernel/console/console.h"
#include "kernel/cpu/ordering.h"
#include "kernel/irq/interrupt.h"

/* Each alarm_set replaces the last, so any alarm must come before the UART's FIFO is empty. */
enum { LEAST_RINGS_PER_SECOND = 1000 };

static void ring(void *unused)
{
    (void)unused;
    WRITE_SYSREG(cntp_ctl_el0, 0);
    isb();
    console_resume();
    ordering_on_interrupt();
}

void alarm_set(uint64_t ticks)
{
    uint64_t longest = counter_frequency() / LEAST_RINGS_PER_SECOND;
    interrupt_attach_reserved(INTERRUPT_ALARM, ring);
    WRITE_SYSREG(cntp_tval_el0, ticks < longest ? ticks : longest);
    WRITE_SYSREG(cntp_ctl_el0, TIMER_ENABLE);
    isb();
}
