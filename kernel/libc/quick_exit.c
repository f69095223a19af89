/* quick_exit.c: quick_exit and its handlers, for both libraries. picolibc has none. */
#include <stdatomic.h>
#include <stdlib.h>

#include "kernel/libc/libc.h"

typedef void (*exit_handler)(void);

/* As many as C requires. They fill from the start. */
static _Atomic exit_handler handlers[32];
enum { HANDLER_COUNT = sizeof handlers / sizeof *handlers };

WEAK int at_quick_exit(exit_handler handler)
{
    for (size_t i = 0; i < HANDLER_COUNT; i++)
        if (atomic_compare_exchange_strong(&handlers[i], &(exit_handler){NULL}, handler))
            return 0;
    return -1;
}

WEAK void quick_exit(int status)
{
    for (size_t i = HANDLER_COUNT; i-- > 0;) {
        exit_handler handler = atomic_exchange(&handlers[i], NULL);
        if (handler) {
            handler();
            i = HANDLER_COUNT; /* It may have added another. */
        }
    }
    _Exit(status);
}
