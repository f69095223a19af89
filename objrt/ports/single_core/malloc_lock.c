/*
 * malloc_lock.c: masks interrupts inside the C library's malloc and free, whoever calls them.
 *
 * A handler that makes an object may call malloc, and both the runtime's "copy" functions and their
 * callers use it too. picolibc and newlib call the functions below, which do nothing as they ship.
 * These are weak, so firmware that has locks of its own keeps them.
 */
#include <objrt/port.h>

#define REPLACEABLE __attribute__((weak))

/* memory.c refers to this. */
const char objrt_malloc_lock;

/* Changed only while masked. */
static unsigned depth;
static uintptr_t outer_state;

static void acquire(void)
{
    uintptr_t state = objrt_port_mask();
    if (depth++ == 0)
        outer_state = state;
    else
        objrt_port_unmask(state);
}

static void release(void)
{
    if (--depth == 0)
        objrt_port_unmask(outer_state);
}

/* newlib's. */
struct _reent;
REPLACEABLE void __malloc_lock(struct _reent *unused) { (void)unused, acquire(); }
REPLACEABLE void __malloc_unlock(struct _reent *unused) { (void)unused, release(); }

/*
 * picolibc's locks. It defines all of these in one file, so if any were missing here, the linker
 * would take that file and its empty versions would replace ours.
 */
struct __lock {
    char unused;
};
REPLACEABLE struct __lock __lock___libc_recursive_mutex;

/* Any other lock is a stream's, which may be held while it waits for an interrupt. */
REPLACEABLE void __retarget_lock_acquire_recursive(struct __lock *lock)
{
    if (lock == &__lock___libc_recursive_mutex)
        acquire();
}

REPLACEABLE void __retarget_lock_release_recursive(struct __lock *lock)
{
    if (lock == &__lock___libc_recursive_mutex)
        release();
}

REPLACEABLE int __retarget_lock_try_acquire_recursive(struct __lock *lock)
{
    __retarget_lock_acquire_recursive(lock);
    return 1;
}

REPLACEABLE int __retarget_lock_try_acquire(struct __lock *lock) { return (void)lock, 1; }
REPLACEABLE void __retarget_lock_acquire(struct __lock *lock) { (void)lock; }
REPLACEABLE void __retarget_lock_release(struct __lock *lock) { (void)lock; }
REPLACEABLE void __retarget_lock_init(struct __lock **lock) { (void)lock; }
REPLACEABLE void __retarget_lock_init_recursive(struct __lock **lock) { (void)lock; }
REPLACEABLE void __retarget_lock_close(struct __lock *lock) { (void)lock; }
REPLACEABLE void __retarget_lock_close_recursive(struct __lock *lock) { (void)lock; }
