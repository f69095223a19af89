/*
 * teardown.h: keeps the stack bounded while one death leads to the next.
 *
 * Each -dealloc runs inside the one that released its object, as on Apple, down to
 * objrt_dealloc_depth_limit. From there on a loop runs them one after another, in the order in
 * which they would have started.
 */
#ifndef OBJRT_TEARDOWN_H
#define OBJRT_TEARDOWN_H

#include <objrt/objrt.h>

#include "support/context.h"
#include "support/send.h"

/* Added to an object's address, whose low bits are free. */
enum step {
    STEP_DEALLOC,
    STEP_RELEASE, /* a class's own -release, which may call -dealloc itself */
    STEP_FREE,
};

/* For a context that is at the limit: takes the step later, or starts the loop with it. */
void objrt_take_deep_step(id obj, enum step step);

/*
 * For a context whose loop is running. Returns whether the loop will free this dead object, once
 * the objects that it released, which may still point to it, have died too.
 */
bool objrt_postpone_free(id obj);

struct level {
    struct context *context;
    uint32_t outer_depth;
};

static inline void leave_level(const struct level *level)
{
    level->context->dealloc_depth = level->outer_depth;
}

INLINE void run_one_level_deeper(struct context *context, id obj, void (*action)(id obj))
{
    AT_SCOPE_EXIT(leave_level) const struct level level = {context, context->dealloc_depth++};
    action(obj);
}

INLINE void send_dealloc(id obj) { message_void(obj, SELECTOR("dealloc")); }
INLINE void send_release(id obj) { message_void(obj, SELECTOR("release")); }

/* Runs `action`, which must do what `step` says, now if the stack allows. */
INLINE void take_step(id obj, enum step step, void (*action)(id obj))
{
    struct context *context = runtime_context();
    if (UNLIKELY(context->dealloc_depth >= objrt_dealloc_depth_limit))
        objrt_take_deep_step(obj, step);
    else
        run_one_level_deeper(context, obj, action);
}

#endif
