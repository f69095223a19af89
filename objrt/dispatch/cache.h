/*
 * cache.h: remembers, per class, the answers that the table cannot give.
 *
 * A bucket is one word: the name half of the SEL, and the IMP. Readers take no lock. That is safe
 * because a key is written once, a flush rewrites only the IMP, and outgrown buckets stay where
 * they are until their class is disposed of. Doubling keeps that waste below the live size.
 */
#ifndef OBJRT_CACHE_H
#define OBJRT_CACHE_H

#define CACHE_HASH_SHIFT 7
#define BUCKET_SIZE_LOG2 3

#ifndef __ASSEMBLER__
#include "classes/class.h"

typedef uint64_t bucket_t;

_Static_assert(sizeof(bucket_t) == 1 << BUCKET_SIZE_LOG2, "the messenger scales by this");

/* The cache of every class that has cached nothing: one empty bucket. */
extern const bucket_t _objc_empty_cache;

/* The IMP of a flushed bucket. */
void _objc_msgSend_uncached(void);

/* The forwarding marker. Unlike _objc_msgForward, it is never a method's IMP. */
void _objc_msgForward_impcache(void);

/* The cached IMP or forwarding marker, or 0. */
addr32_t cache_getImp(Class cls, SEL sel) PRIVATE_NAME(cache_getImp);

/* Returns false if the cache must grow first. */
bool objrt_cache_fill_nolock(Class cls, SEL sel, addr32_t imp);

/*
 * With no lock held, swaps in an empty cache of twice the size, to hold `imp`. False if the arena
 * cannot spare that, and sooner for the forwarding marker.
 */
bool objrt_cache_grow(Class cls, addr32_t imp);

/* Forgets this selector, and every forwarding marker. */
void objrt_cache_flush_nolock(Class cls, SEL sel);
void objrt_cache_flush_all_nolock(Class cls);

/* For a class that nothing can reach any more. */
void objrt_cache_free(Class cls);

NORETURN void objrt_corrupt_cache(id receiver, SEL sel, Class cls);

#endif
#endif
