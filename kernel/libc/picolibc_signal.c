/*
 * picolibc_signal.c: signal and raise.
 *
 * picolibc's own raise exits silently if there is no handler. This one calls kill, which prints a
 * report, so abort does too.
 */
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

#include "kernel/libc/libc.h"

static _sig_func_ptr _Atomic signal_handlers[_NSIG];

static bool is_signal(int number) { return number >= 0 && number < _NSIG; }

WEAK _sig_func_ptr signal(int number, _sig_func_ptr handler)
{
    if (is_signal(number))
        return atomic_exchange(&signal_handlers[number], handler);
    errno = EINVAL;
    return SIG_ERR;
}

WEAK int raise(int number)
{
    if (!is_signal(number))
        return fail_with(EINVAL);
    /* The handler is reset to SIG_DFL before it runs. */
    _sig_func_ptr handler = signal_handlers[number];
    while (handler != SIG_IGN &&
           !atomic_compare_exchange_weak(&signal_handlers[number], &handler, SIG_DFL))
        continue;
    if (handler == SIG_DFL)
        return kill(getpid(), number);
    if (handler != SIG_IGN)
        handler(number);
    return 0;
}
