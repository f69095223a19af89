/*
 * ordering.pml: kernel/cpu/ordering.c, for the models of a change. Core 1 asks and core 0 acknowledges.
 *
 * The interrupt comes at any instruction of core 0 that is not masked, however late. A model defines
 * the place REQUEST_LOCK and the twins AWAIT_ACK and ACK_BARRIER.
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
