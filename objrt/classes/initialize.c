/* initialize.c: sends +initialize once to each class, superclass first, while others wait. */
#include "classes/class.h"
#include "classes/method.h"
#include "support/arena.h"
#include "support/fatal.h"
#include "support/send.h"
#include "support/wait.h"

/* Guarded by runtime_lock. */
static event_t class_opened;

/*
 * Of the class and its ancestors, the one nearest the root that is neither initialized nor being
 * initialized by this context; Nil if there is none.
 */
static Class highest_closed_nolock(Class cls, const struct context *context)
{
    assert_runtime_locked();
    Class highest = Nil;
    for (; cls != Nil && !(cls->flags & CLASS_INITIALIZED); cls = class_superclass(cls)) {
        if (!(cls->flags & CLASS_INITIALIZING) || class_rw(cls)->initializer != context)
            highest = cls;
    }
    return highest;
}

/* Whether the class has or inherits a +initialize other than NSObject's empty one. */
static bool has_real_initialize_nolock(Class cls)
{
    assert_runtime_locked();
    /* If methods cannot change, objrt-link has already worked out the answer. */
    if (class_node(cls) == NULL)
        return cls->flags & CLASS_ROW_HAS_BARRIERS;
    const method_t *method = objrt_find_method_nolock(class_in_isa(cls), SELECTOR("initialize"));
    return method != NULL && method_imp(method) != objrt_image.empty_initialize;
}

static bool superclass_is_open_nolock(Class cls)
{
    assert_runtime_locked();
    Class superclass = class_superclass(cls);
    return superclass == Nil || superclass->flags & CLASS_INITIALIZED;
}

/* Marks the class and its metaclass as initialized, which opens their fast paths to every core. */
static SMALL void open_nolock(Class cls)
{
    assert_runtime_locked();
    Class superclass = class_superclass(cls), metaclass = class_in_isa(cls);
    unsigned ran = (cls->flags | (superclass ? superclass->flags : 0)) & CLASS_RAN_INITIALIZE;
    class_clear_flags_nolock(cls, CLASS_INITIALIZING);
    class_add_flags_nolock(cls, CLASS_INITIALIZED | ran);
    class_add_flags_nolock(metaclass, CLASS_INITIALIZED | ran);
    objrt_refresh_fast_paths_nolock(cls);
    objrt_refresh_fast_paths_nolock(metaclass);
}

/*
 * Runs when a +initialize ends. As in objc4, a class is not marked as initialized before its
 * superclass is; until then it is on the superclass's pending list. Otherwise this marks the class
 * and all that are pending below it, unlocking after each so that interrupts are not held up.
 */
static COLD void finish(const Class *finished)
{
    Class cls = *finished;
    interrupts_t interrupts = runtime_lock();
    if (!superclass_is_open_nolock(cls)) {
        class_rw_t *above = objrt_realize_or_stop_nolock(class_superclass(cls));
        class_rw(cls)->next_pending = above->first_pending;
        above->first_pending = cls;
        cls = Nil;
    }
    while (cls != Nil) {
        open_nolock(cls);
        /* A depth-first walk with no stack: once a class is visited, next_pending is its parent. */
        while (cls != *finished && class_rw(cls)->first_pending == Nil)
            cls = class_rw(cls)->next_pending;
        class_rw_t *rw = class_rw(cls);
        Class next = rw->first_pending;
        if (next != Nil) {
            rw->first_pending = class_rw(next)->next_pending;
            class_rw(next)->next_pending = cls;
        }
        cls = next;
        runtime_unlock(interrupts);
        interrupts = runtime_lock();
    }
    bool is_awaited = event_signal_nolock(&class_opened, RANK_RUNTIME);
    runtime_unlock(interrupts);
    if (is_awaited)
        objrt_port_wake(&class_opened);
}

static COLD void run_and_unlock(Class cls, bool is_real, interrupts_t interrupts)
{
    objrt_realize_or_stop_nolock(cls)->initializer = runtime_context();
    class_add_flags_nolock(cls, CLASS_INITIALIZING | (is_real ? CLASS_RAN_INITIALIZE : 0));
    runtime_unlock(interrupts);
    objrt_arena_make_room(0);

    /* A class whose +initialize throws counts as initialized. */
    AT_SCOPE_EXIT(finish) const Class running = cls;
    if (is_real)
        message_void((id)cls, SELECTOR("initialize"));
}

static COLD void unlock_and_await(Class cls, interrupts_t interrupts)
{
    const struct context *owner = class_rw(cls)->initializer;
    uint32_t ticket = event_subscribe_nolock(&class_opened, RANK_RUNTIME);
    runtime_unlock(interrupts);
    if (!objrt_wait(&class_opened, ticket, owner, FOR_EVER))
        objrt_fatal("deadlock: +[" NAME_FORMAT " initialize] cannot finish while this handler or "
                    "thread waits for it; send the class a message before interrupts or other "
                    "cores use it",
                    class_getName(cls));
}

SMALL void objrt_initialize_class(Class cls)
{
    objrt_arena_require_started();
    cls = class_of_pair(cls);
    for (;;) {
        interrupts_t interrupts = runtime_lock();
        Class closed = highest_closed_nolock(cls, runtime_context());
        if (closed == Nil) {
            runtime_unlock(interrupts);
            return;
        }
        if (closed->flags & CLASS_INITIALIZING) {
            unlock_and_await(closed, interrupts);
            continue;
        }
        bool is_real = has_real_initialize_nolock(closed);
        if (is_real || !superclass_is_open_nolock(closed)) {
            run_and_unlock(closed, is_real, interrupts);
        } else {
            open_nolock(closed);
            runtime_unlock(interrupts);
        }
        if (closed == cls)
            return;
    }
}
