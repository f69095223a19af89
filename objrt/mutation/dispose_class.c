/* dispose_class.c: frees a class made at run time, and all that was added to it. */
#include "classes/ivar.h"
#include "classes/property.h"
#include "classes/protocol.h"
#include "dispatch/cache.h"
#include "lifetime/destruction.h"
#include "mutation/class_pair.h"
#include "mutation/publish.h"
#include "mutation/spare_rows.h"
#include "support/arena.h"
#include "support/fatal.h"

static void detach_nolock(Class cls)
{
    addr32_t subclass = class_node(cls)->first_subclass;
    if (subclass != 0)
        objrt_fatal("cannot dispose of " NAME_FORMAT
                    ": it still has subclasses, such as " NAME_FORMAT,
                    class_getName(cls),
                    class_getName(AT(struct objc_class, AT(class_node_t, subclass)->cls)));
    objrt_set_superclass_nolock(cls, Nil);
    objrt_return_row_nolock(class_ro(cls)->own_row);
}

static void free_side(struct made_class *side, Class cls)
{
    objrt_cache_free(cls);
    objrt_free_added_properties(&side->rw);
    for (struct added_method *added = side->rw.added_methods, *next; added != NULL; added = next) {
        next = added->next;
        objrt_arena_free(added);
    }
    for (struct added_protocol *added = side->rw.added_protocols, *next; added != NULL;
         added = next) {
        next = added->next;
        objrt_arena_free(added);
    }
    while (side->rw.method_descriptions != NULL)
        objrt_arena_free(objrt_trie_remove(&side->rw.method_descriptions));
    const ivar_list_t *ivars = objrt_ivars(cls);
    for (uint32_t i = 0; i < ivars->count; i++)
        objrt_arena_free(ivars->entries[i].offset);
    objrt_arena_free(AT(void, side->ro.ivars));
    objrt_arena_free(AT(void, side->ro.strong_layout));
    objrt_arena_free(AT(void, side->ro.weak_layout));

    /* Until the memory is used again, a message to a leftover instance stops with a report. */
    cls->row = objrt_image.table;
    cls->count_floor = COUNT_FLOOR_CLOSED;
    cls->fast_alloc_size = 0;
    cls->bits = 0;
}

void objc_disposeClassPair(Class cls)
{
    struct class_pair *pair = pair_of(cls);
    if (pair == NULL) {
        if (cls != Nil)
            objrt_port_log("objc_disposeClassPair ignored a class that was not made at run time");
        return;
    }
    Class metaclass = class_in_isa(cls);
    objrt_forget_object((id)cls, false);
    objrt_forget_object((id)metaclass, false);

    interrupts_t interrupts = runtime_lock();
    detach_nolock(metaclass);
    detach_nolock(cls);
    objrt_registry_remove_nolock(&pair->entry);
    runtime_unlock(interrupts);

    free_side(&pair->instance_side, cls);
    free_side(&pair->meta_side, metaclass);
    if (pair->owns_objects) {
        objrt_arena_free(cls);
        objrt_arena_free(metaclass);
    }
    objrt_arena_free(pair);
}
