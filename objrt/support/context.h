/* context.h: the runtime's view of the state that a core, a task or a handler owns. */
#ifndef OBJRT_CONTEXT_H
#define OBJRT_CONTEXT_H

#include <objc/objc.h>
#include <objrt/port.h>

#include "support/compiler.h"

/* Only its own flow of control touches it, except that deadlock detection reads `interrupted`. */
struct __attribute__((may_alias)) context {
    struct pool_page *pool_page;
    /* In this order, an autorelease reads one pair of words and writes the next. */
    id *pool_end, *pool_top;
    uintptr_t handoff_return; /* where the last autoreleased return value went */
    struct exception *caught;
    struct teardown *teardown; /* while objects too deep for nested calls are dying */
    uint32_t dealloc_depth;    /* how many calls of -dealloc, or of a class's own -release, nest */
    uint16_t held_locks;       /* debug builds: a bit for each lock_rank */
    bool is_logging;
    struct context *interrupted;
};

_Static_assert(sizeof(struct context) == sizeof(struct objrt_context) &&
                   offsetof(struct context, interrupted) ==
                       offsetof(struct objrt_context, interrupted),
               "the host provides the storage");

INLINE struct context *runtime_context(void) { return (struct context *)objrt_port_context(); }

#endif
