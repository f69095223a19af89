/* atomics.h: the loads and stores through which cores share memory with no lock. */
#pragma once

#include <stdbool.h>

#define load_relaxed(place) __atomic_load_n(place, __ATOMIC_RELAXED)
#define load_acquire(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define store_relaxed(place, value) __atomic_store_n(place, value, __ATOMIC_RELAXED)
#define store_release(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)
#define full_barrier() __atomic_thread_fence(__ATOMIC_SEQ_CST)

/*
 * Load-exclusive and store-exclusive (ldxr, stxr) take two instructions where a compare-and-swap
 * loop takes five. The store returns whether it succeeded. Touch no other memory between the two,
 * or it may never succeed.
 */
#if !__has_feature(thread_sanitizer)
#define load_exclusive(place) __builtin_arm_ldrex(place)
#define load_exclusive_acquire(place) __builtin_arm_ldaex(place)
#define store_exclusive(place, old, value) ((void)(old), __builtin_arm_strex(value, place) == 0)
#define store_exclusive_release(place, old, value) \
    ((void)(old), __builtin_arm_stlex(value, place) == 0)
/* The releasing store that follows load_exclusive_acquire. */
#define store_exclusive_ordered store_exclusive_release
#else
/* ThreadSanitizer cannot see exclusives, so it gets C atomics with the same ordering. */
#define load_exclusive(place) load_relaxed(place)
#define load_exclusive_acquire(place) load_acquire(place)
#define swap_if_still(place, old, value, order) \
    __atomic_compare_exchange_n(place, &(__typeof__(*(place))){old}, value, true, order, \
                                __ATOMIC_RELAXED)
#define store_exclusive(place, old, value) swap_if_still(place, old, value, __ATOMIC_RELAXED)
#define store_exclusive_release(place, old, value) \
    swap_if_still(place, old, value, __ATOMIC_RELEASE)
/* Unlike an exclusive, this succeeds if the value has changed and changed back, so it acquires. */
#define store_exclusive_ordered(place, old, value) \
    swap_if_still(place, old, value, __ATOMIC_ACQ_REL)
#endif
