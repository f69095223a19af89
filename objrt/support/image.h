/* image.h: the runtime's access to what objrt-link made, and to 32-bit addresses. */
#ifndef OBJRT_IMAGE_H
#define OBJRT_IMAGE_H

#include <objc/objc.h>
#include <string.h>

#include "abi/image_layout.h"
#include "support/compiler.h"

extern const struct objrt_image objrt_image __asm__(IMAGE_SYMBOL)
    __attribute__((visibility("hidden")));

#define AT(type, address) ((type *)(uintptr_t)(address))

/* For what is known to lie below 4 GiB: the image and the arena. */
#define ADDRESS_OF(pointer) ((addr32_t)(uintptr_t)(pointer))

INLINE bool lies_below_4gib(uintptr_t start, size_t size)
{
    const uintptr_t limit = 1UL << 32;
    return start < limit && size <= limit - start;
}

INLINE addr32_t selector_name(SEL sel) { return (addr32_t)((uintptr_t)(void *)sel >> 32); }
INLINE uint32_t selector_column(SEL sel) { return (uint32_t)(uintptr_t)(void *)sel; }

INLINE SEL selector_make(addr32_t name, uint32_t column)
{
    return (SEL)((uintptr_t)name << 32 | column);
}

/* objrt-link replaces the name in such a variable with its SEL, as it does for @selector. */
#define SELECTOR_REFERENCE static const char *volatile __attribute__((section("objc_selrefs")))

#define SELECTOR(name) \
    ({ \
        SELECTOR_REFERENCE reference = name; \
        (SEL) reference; \
    })

INLINE bool name_equals(const char *name, size_t length, name_ends_t ends, const char *other)
{
    name_ends_t others = name_ends(other, length);
    if (ends.head != others.head || ends.tail != others.tail)
        return false;
    FOR_NAME_MIDDLE(at, length) {
        if (name_word(name + at) != name_word(other + at))
            return false;
    }
    return true;
}

/* The entry for `name`; one whose name is 0 if there is none. */
INLINE const name_entry_t *name_index_find(const name_index_t *index, const char *name)
{
    size_t length = strlen(name);
    name_ends_t ends = name_ends(name, length);
    const name_entry_t *entries = AT(const name_entry_t, index->entries);
    uint32_t at = name_index_start(name_hash_sized(name, length, ends), index->capacity);
    while (LIKELY(entries[at].name != 0) &&
           UNLIKELY(entries[at].length != length ||
                    !name_equals(name, length, ends, AT(const char, entries[at].name))))
        at = at + 1 == index->capacity ? 0 : at + 1;
    return &entries[at];
}

#endif
