/*
 * context.h: the runtime's thread-local state.
 *
 * A "context" is what a thread is to objc4: a core, an RTOS task or an interrupt handler.
 */
#pragma once

#include <objc/objc.h>
#include <objrt/port.h>

#include "support/compiler.h"

/* Only the context itself uses this, except that deadlock detection reads `interrupted`. */
struct __attribute__((may_alias)) context {
    struct pool_page *pool_page;
    /* In this order, an autorelease reads one pair of words and writes the next. */
    id *pool_end, *pool_top;
    uintptr_t handoff_return; /* the return address of the last autorelease; see pool.h */
    struct exception *caught;
    struct teardown *teardown; /* set while the loop of teardown.h is running */
    uint32_t dealloc_depth;    /* how deeply -dealloc and overridden -release calls nest */
    uint16_t held_locks;       /* debug builds: a bit for each lock_rank */
    bool is_logging;
    struct context *interrupted;
};

_Static_assert(sizeof(struct context) == sizeof(struct objrt_context) &&
                   offsetof(struct context, interrupted) ==
                       offsetof(struct objrt_context, interrupted),
               "the host provides the storage");

INLINE struct context *runtime_context(void) { return (struct context *)objrt_port_context(); }
