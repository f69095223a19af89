/* getentropy.c: one generator for all cores, keyed by every source that the board has. */
#include <string.h>
#include <unistd.h>

#include "board/board.h"
#include "boot/boot.h"
#include "kernel/cpu/spinlock.h"
#include "kernel/libc/libc.h"
#include "kernel/libc/random/generator.h"

/* Twice the key's size is read, in case the hardware is biased. It warms up within a second. */
enum { HARDWARE_WORDS = 2 * GENERATOR_KEY_WORDS, HARDWARE_LIMIT_MS = 2000 };
enum { LARGEST_REQUEST = 256 };

_Static_assert((int)BOOT_SEED_WORDS == (int)GENERATOR_KEY_WORDS, "the seed must fill the key");

static struct {
    struct spinlock lock;
    /* Guarded by the lock. */
    bool is_keyed;
    unsigned hardware_words;
    uint32_t last_word;
    struct generator generator;
} source;

/* Returns 0 once there is a key, EAGAIN while the hardware is being read, or why there is none. */
static int gather_nolock(bool too_late)
{
    spinlock_assert_held(&source.lock);
    if (source.is_keyed)
        return 0;
    uint32_t word;
    enum board_random result = board_random_word(&word);
    if (result == BOARD_RANDOM_READY && word != source.last_word) {
        source.generator.key[source.hardware_words++ % GENERATOR_KEY_WORDS] ^= word;
        source.last_word = word;
    } else if (result != BOARD_RANDOM_NOT_YET) {
        /* It has failed, or may be stuck on one value: start again. */
        source.hardware_words = 0;
    }

    source.is_keyed = source.hardware_words == HARDWARE_WORDS;
    if (!source.is_keyed && result != BOARD_RANDOM_ABSENT && !too_late)
        return EAGAIN;
    for (unsigned i = 0; i < BOOT_SEED_WORDS; i++) {
        source.is_keyed |= objrt_boot_seed[i] != 0;
        source.generator.key[i] ^= objrt_boot_seed[i];
        objrt_boot_seed[i] = 0;
    }
    if (source.is_keyed)
        return 0;
    return result == BOARD_RANDOM_ABSENT ? ENOSYS : EIO;
}

/* One short step at a time, so that interrupts stay enabled and a handler can finish the work. */
static int wait_for_key(void)
{
    uint64_t deadline = deadline_in_ms(HARDWARE_LIMIT_MS);
    int error;
    do {
        bool too_late = deadline_passed(deadline);
        uintptr_t state = spinlock_acquire(&source.lock);
        error = gather_nolock(too_late);
        spinlock_release(&source.lock, state);
    } while (error == EAGAIN);
    return error;
}

/* Weak, so that a program can bring a source of its own, which then also seeds arc4random. */
__attribute__((weak)) int getentropy(void *bytes, size_t size)
{
    int error = size > LARGEST_REQUEST ? EIO : wait_for_key();
    if (error)
        return fail_with(error);

    /*
     * The caller's memory is written after unlocking, so a bad pointer cannot fault under the lock.
     */
    struct generator own = {0};
    uintptr_t state = spinlock_acquire(&source.lock);
    generator_read(&source.generator, own.key, sizeof own.key);
    spinlock_release(&source.lock, state);
    generator_read(&own, bytes, size);
    explicit_bzero(&own, sizeof own);
    return 0;
}
