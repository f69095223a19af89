/*
 * atomics.c: the atomic operations that the compiler leaves to a library.
 *
 * An object that the CPU cannot access in one step takes a spinlock, which masks interrupts, so any
 * core or handler may use it. Every operation is sequentially consistent, whatever it asks for.
 */
#include <stdatomic.h>
#include <string.h>

#include "kernel/cpu/spinlock.h"

/* These names are compiler builtins, which C cannot define, so they are given as symbol names. */
bool is_lock_free(size_t size, const void *object) __asm__("__atomic_is_lock_free");
void load_any(size_t size, void *object, void *result, int order) __asm__("__atomic_load");
void store_any(size_t size, void *object, void *value, int order) __asm__("__atomic_store");
void exchange_any(size_t size, void *object, void *value, void *result,
                  int order) __asm__("__atomic_exchange");
bool compare_exchange_any(size_t size, void *object, void *expected, void *value, int order,
                          int failure_order) __asm__("__atomic_compare_exchange");

enum { LOCK_COUNT = 16, LARGEST_LOCK_FREE = sizeof(unsigned __int128) };

static struct {
    _Alignas(CACHE_LINE) struct spinlock lock;
} locks[LOCK_COUNT];

/* A null object stands for one with the usual alignment. */
bool is_lock_free(size_t size, const void *object)
{
    return size > 0 && size <= LARGEST_LOCK_FREE && (size & (size - 1)) == 0 &&
           (uintptr_t)object % size == 0;
}

/*
 * The compiler accesses a lock-free object inline, with no lock, when it knows its alignment. So
 * these accesses must be real atomics too.
 */
#define ACCESS_AS(type) \
    case sizeof(type): { \
        type before, after; \
        if (!value) { \
            before = __atomic_load_n((type *)object, __ATOMIC_SEQ_CST); \
        } else { \
            memcpy(&after, value, sizeof after); \
            if (compares) { \
                memcpy(&before, old, sizeof before); \
                matches = __atomic_compare_exchange_n((type *)object, &before, after, false, \
                                                      __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); \
            } else { \
                before = __atomic_exchange_n((type *)object, after, __ATOMIC_SEQ_CST); \
            } \
        } \
        if (old) \
            memcpy(old, &before, sizeof before); \
        break; \
    }

static bool access_directly(size_t size, void *object, const void *value, void *old, bool compares)
{
    bool matches = true;
    switch (size) {
        ACCESS_AS(uint8_t)
        ACCESS_AS(uint16_t)
        ACCESS_AS(uint32_t)
        ACCESS_AS(uint64_t)
        ACCESS_AS(unsigned __int128)
    default:
        __builtin_unreachable();
    }
    return matches;
}

/* `value` and `old` may be the same bytes. */
static void swap(size_t size, char *object, const char *value, char *old)
{
    for (size_t i = 0; i < size; i++) {
        char before = object[i];
        object[i] = value[i];
        old[i] = before;
    }
}

/*
 * Copies the object to `old` and `value` to the object; either may be null. If `compares`, it
 * stores and returns true only if the object equals `old` beforehand.
 */
static bool operate(size_t size, void *object, const void *value, void *old, bool compares)
{
    if (is_lock_free(size, object))
        return access_directly(size, object, value, old, compares);

    struct spinlock *lock = &locks[(uintptr_t)object / CACHE_LINE % LOCK_COUNT].lock;
    atomic_thread_fence(memory_order_seq_cst);
    uintptr_t state = spinlock_acquire(lock);
    bool matches = !compares || memcmp(object, old, size) == 0;
    if (value && old && !compares)
        swap(size, object, value, old);
    else if (value && matches)
        memcpy(object, value, size);
    else if (old)
        memcpy(old, object, size);
    spinlock_release(lock, state);
    atomic_thread_fence(memory_order_seq_cst);
    return matches;
}

void load_any(size_t size, void *object, void *result, int order)
{
    (void)order;
    operate(size, object, NULL, result, false);
}

void store_any(size_t size, void *object, void *value, int order)
{
    (void)order;
    operate(size, object, value, NULL, false);
}

void exchange_any(size_t size, void *object, void *value, void *result, int order)
{
    (void)order;
    operate(size, object, value, result, false);
}

bool compare_exchange_any(size_t size, void *object, void *expected, void *value, int order,
                          int failure_order)
{
    (void)order;
    (void)failure_order;
    return operate(size, object, value, expected, true);
}

/* <stdatomic.h> has these as macros, and C requires functions too. */

void(atomic_thread_fence)(memory_order order) { atomic_thread_fence(order); }
void(atomic_signal_fence)(memory_order order) { atomic_signal_fence(order); }
bool(atomic_flag_test_and_set)(volatile atomic_flag *flag)
{
    return atomic_flag_test_and_set(flag);
}
void(atomic_flag_clear)(volatile atomic_flag *flag) { atomic_flag_clear(flag); }

bool(atomic_flag_test_and_set_explicit)(volatile atomic_flag *flag, memory_order order)
{
    return atomic_flag_test_and_set_explicit(flag, order);
}

void(atomic_flag_clear_explicit)(volatile atomic_flag *flag, memory_order order)
{
    atomic_flag_clear_explicit(flag, order);
}
