/* class.h: reading a class, and realizing its writable state. */
#ifndef OBJRT_CLASS_H
#define OBJRT_CLASS_H

#include <objc/runtime.h>

#include "support/lock.h"
#include "support/selector.h"
#include "support/trie.h"

/* What a class needs only once it is changed or runs a +initialize; most never have one. */
typedef struct class_rw_t {
    /* Fixed before it is published. */
    addr32_t ro;
    /* Written under runtime_lock and read with none. The lists grow only at the front. */
    int version_change; /* the bits that differ from the first version, so that it starts at 0 */
    addr32_t *changed_imps; /* by method_t.index; 0 where the linked IMP stands */
    struct added_method *added_methods;
    struct added_protocol *added_protocols;
    struct added_property *added_properties;
    /* Guarded by runtime_lock. */
    struct trie_node *added_methods_by_name;
    struct trie_node *method_descriptions;
    struct context *initializer; /* while CLASS_INITIALIZING */
    Class first_pending;         /* subclasses that open when this class does */
    Class next_pending;
#ifdef OBJRT_DEBUG
    size_t live_instances;
#endif
} class_rw_t;

enum { BITS_REALIZED = 1 };

INLINE unsigned class_flags(Class cls) { return load_relaxed(&cls->flags); }

/* Sees what the class's +initialize wrote, too. */
INLINE bool class_is_initialized(Class cls)
{
    return load_acquire(&cls->flags) & CLASS_INITIALIZED;
}

INLINE void class_add_flags_nolock(Class cls, unsigned flags)
{
    assert_runtime_locked();
    store_release(&cls->flags, (uint16_t)(cls->flags | flags));
}

INLINE void class_clear_flags_nolock(Class cls, unsigned flags)
{
    assert_runtime_locked();
    store_release(&cls->flags, (uint16_t)(cls->flags & ~flags));
}

INLINE Class class_superclass(Class cls)
{
    return AT(struct objc_class, load_relaxed(&cls->superclass));
}

/* Whether `cls` is `ancestor` or descends from it. */
static inline bool class_is_kind_of(Class cls, Class ancestor)
{
    while (cls != Nil && cls != ancestor)
        cls = class_superclass(cls);
    return cls != Nil;
}

/* For a real object: not nil, and not a tagged pointer. */
INLINE Class class_in_isa(const void *object)
{
    return AT(struct objc_class, load_relaxed((const addr32_t *)object));
}

/* NULL unless the class is realized. */
INLINE class_rw_t *class_rw(Class cls)
{
    class_data_bits_t bits = load_acquire(&cls->bits);
    return bits & BITS_REALIZED ? AT(class_rw_t, bits - BITS_REALIZED) : NULL;
}

/* The first entry of one of class_rw_t's lists, such as added_methods, or NULL. Needs no lock. */
#define CLASS_ADDED(cls, list) \
    ({ \
        class_rw_t *realized = class_rw(cls); \
        realized ? load_acquire(&realized->list) : NULL; \
    })

INLINE const class_ro_t *class_ro(Class cls)
{
    class_data_bits_t bits = load_acquire(&cls->bits);
    if (bits & BITS_REALIZED)
        bits = AT(class_rw_t, bits - BITS_REALIZED)->ro;
    return AT(const class_ro_t, bits);
}

/* The class itself, or the class that a metaclass belongs to. */
INLINE Class class_of_pair(Class cls)
{
    return AT(struct objc_class, class_ro(cls)->instance_class);
}

/* NULL unless the image changes methods. */
INLINE class_node_t *class_node(Class cls) { return AT(class_node_t, class_ro(cls)->node); }

/* Notes that a class, which may be Nil, is no longer as linked, and gives its node these flags. */
static inline void class_node_changed_nolock(Class cls, uint32_t flags)
{
    assert_runtime_locked();
    if (cls == Nil || class_node(cls) == NULL)
        return;
    class_node(cls)->flags |= flags;
    for (; cls != Nil && class_node(cls)->plain_rows != 0; cls = class_superclass(cls))
        class_node(cls)->plain_rows = 0;
}

/* NULL if the arena is full. */
class_rw_t *objrt_realize_nolock(Class cls);

/* Stops the program if the arena is full. */
class_rw_t *objrt_realize_or_stop_nolock(Class cls);

/* While set, no class uses its row or fills its cache. Written under runtime_lock. */
extern bool objrt_logs_messages;

/* Derives the row, count_floor and fast_alloc_size from the flags, after those have changed. */
void objrt_refresh_fast_paths_nolock(Class cls);

/* For a readable address that claims to be a class. */
bool objrt_is_known_class(Class cls);

/* Stops the program, naming `caller`, unless `cls` is a class or Nil. */
void objrt_require_class(Class cls, const char *caller);

/* Returns once this context may send messages to the class, running or awaiting +initialize. */
void objrt_initialize_class(Class cls);

INLINE void class_require_initialized(Class cls)
{
    if (!class_is_initialized(cls))
        objrt_initialize_class(cls);
}

#endif
