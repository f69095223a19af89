/*
 * class.h: reads a class's metadata, and creates its writable part on demand.
 *
 * objrt-link has already attached categories and laid out ivars, so a class works straight from its
 * class_ro_t. Here, to realize a class means only to give it a class_rw_t.
 */
#pragma once

#include <objc/runtime.h>

#include "support/lock.h"
#include "support/selector.h"
#include "support/trie.h"

/* Allocated when a class is first changed or runs a +initialize. Most classes never have one. */
typedef struct class_rw_t {
    /* Set before any other core can see this struct. */
    addr32_t ro;
    /* Written under runtime_lock, but read with no lock. New entries go at the front of a list. */
    int version_change;     /* XORed with the default version, so that 0 means unchanged */
    addr32_t *changed_imps; /* by method_t.index; 0 if that method's IMP is unchanged */
    struct added_method *added_methods;
    struct added_protocol *added_protocols;
    struct added_property *added_properties;
    /* Guarded by runtime_lock. */
    struct trie_node *added_methods_by_name;
    struct trie_node *method_descriptions;
    struct context *initializer; /* who runs +initialize, while CLASS_INITIALIZING */
    Class first_pending;         /* subclasses whose +initialize returned before this one's */
    Class next_pending;
#ifdef OBJRT_DEBUG
    size_t live_instances;
#endif
} class_rw_t;

/* Set in objc_class.bits when they point to a class_rw_t, and not to a class_ro_t. */
enum { BITS_REALIZED = 1 };

INLINE unsigned class_flags(Class cls) { return load_relaxed(&cls->flags); }

/* An acquiring load: if this returns true, the caller sees what +initialize wrote. */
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

/* The class of an object, which must not be nil or a tagged pointer. */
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

/* The class's place in the tree of subclasses; NULL in an image that cannot change methods. */
INLINE class_node_t *class_node(Class cls) { return AT(class_node_t, class_ro(cls)->node); }

/*
 * Adds flags to the class's node, and turns off bulk updates of table rows (see mutation/publish.c)
 * for the class and its ancestors. Call it when a class stops being as objrt-link left it. Does
 * nothing for Nil.
 */
static inline void class_node_changed_nolock(Class cls, uint32_t flags)
{
    assert_runtime_locked();
    if (cls == Nil || class_node(cls) == NULL)
        return;
    class_node(cls)->flags |= flags;
    for (; cls != Nil && class_node(cls)->plain_rows != 0; cls = class_superclass(cls))
        class_node(cls)->plain_rows = 0;
}

/* Returns the class's class_rw_t, creating it if need be; NULL if the arena is full. */
class_rw_t *objrt_realize_nolock(Class cls);

/* The same, but stops the program if the arena is full. */
class_rw_t *objrt_realize_or_stop_nolock(Class cls);

/*
 * Whether sends are being logged. While they are, no class uses its row of the table or fills its
 * cache. Written under runtime_lock.
 */
extern bool objrt_logs_messages;

/* Recomputes the class's row, count_floor and fast_alloc_size. Call it after changing its flags. */
void objrt_refresh_fast_paths_nolock(Class cls);

/* Whether `cls`, which must be readable memory, really is a class or metaclass. */
bool objrt_is_known_class(Class cls);

/* Stops the program, naming `caller`, unless `cls` is a class or Nil. */
void objrt_require_class(Class cls, const char *caller);

/* Runs +initialize, or waits while another context does. Returns when messages may be sent. */
void objrt_initialize_class(Class cls);

INLINE void class_require_initialized(Class cls)
{
    if (!class_is_initialized(cls))
        objrt_initialize_class(cls);
}
