/*
 * ordering.pml: how a core that changed a method makes the others run a barrier (kernel/ordering.c).
 * Core 1 interrupts core 0, whose handler acknowledges.
 *
 * The interrupt may come at any instruction where core 0 has interrupts on, however late. A model
 * that includes this defines the place REQUEST_LOCK and the variants AWAIT_ACK and ACK_BARRIER.
 */
bool is_awaited; /* under REQUEST_LOCK */
bool in_handler;

/* Taking and dropping a lock that is only ever held for this one step. */
#define under_request_lock(statement) \
    atomic { exclusive(_, REQUEST_LOCK, true, 0, ACQUIRE, RELEASE); statement }

inline order_cores() { under_request_lock(is_awaited = variant != AWAIT_ACK) }

inline await_order() { !is_awaited; under_request_lock(skip) }

proctype acknowledger(byte core)
{
end:
    atomic { is_awaited && !ME.masked -> in_handler = true }
    if
    :: variant == ACK_BARRIER -> atomic { is_awaited = false; in_handler = false }
    :: else -> under_request_lock(is_awaited = false; in_handler = false)
    fi
}
