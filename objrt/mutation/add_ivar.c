/* add_ivar.c: lays out the instances of a class that is not registered yet. */
#include "classes/ivar.h"
#include "mutation/class_pair.h"
#include "support/arena.h"

/* NULL unless the class can still change its layout. */
static class_ro_t *open_layout(Class cls)
{
    return cls != Nil && class_flags(cls) & CLASS_UNREGISTERED ? &pair_of(cls)->instance_side.ro
                                                               : NULL;
}

/* Only the class's maker adds ivars, so the lock is needed only to store the result. */
BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment_log2,
                   const char *type)
{
    objrt_require_class(cls, __func__);
    class_ro_t *ro = open_layout(cls);
    name = name ? name : "";
    type = type ? type : "";
    if (ro == NULL || size > UINT32_MAX || alignment_log2 >= 32 || objrt_own_ivar(cls, name))
        return NO;
    size_t offset = __builtin_align_up((size_t)ro->instance_size, 1UL << alignment_log2);
    if (offset + size > UINT32_MAX)
        return NO;

    /* The offset variable, the name and the type share one allocation. */
    size_t name_size = strlen(name) + 1, type_size = strlen(type) + 1;
    const ivar_list_t *old = objrt_ivars(cls);
    size_t old_size = sizeof *old + old->count * sizeof(ivar_t);
    uint32_t *variable = objrt_arena_alloc(sizeof *variable + name_size + type_size);
    ivar_list_t *list = objrt_arena_alloc(old_size + sizeof(ivar_t));
    if (variable == NULL || list == NULL) {
        objrt_arena_free(variable);
        objrt_arena_free(list);
        return NO;
    }
    *variable = (uint32_t)offset;
    char *name_copy = memcpy(variable + 1, name, name_size);
    memcpy(list, old, old_size);
    list->entries[list->count++] = (ivar_t){.offset = variable,
                                            .name = *name ? name_copy : NULL,
                                            .type = memcpy(name_copy + name_size, type, type_size),
                                            .alignment_log2 = alignment_log2,
                                            .size = (uint32_t)size};

    interrupts_t interrupts = runtime_lock();
    objrt_arena_free(AT(void, ro->ivars));
    ro->ivars = ADDRESS_OF(list);
    ro->instance_size = (uint32_t)(offset + size);
    if (1U << alignment_log2 > ro->alignment)
        ro->alignment = 1U << alignment_log2;
    if (ro->alignment > OBJECT_ALIGNMENT)
        class_add_flags_nolock(cls, CLASS_OVER_ALIGNED);
    objrt_refresh_fast_paths_nolock(cls);
    runtime_unlock(interrupts);
    return YES;
}

static void set_layout(addr32_t *place, const uint8_t *layout)
{
    char *copy = layout ? objrt_arena_copy_text((const char *)layout) : NULL;
    if (layout != NULL && copy == NULL)
        objrt_arena_exhausted("an ivar layout");
    objrt_arena_free(AT(void, *place));
    *place = ADDRESS_OF(copy);
}

void class_setIvarLayout(Class cls, const uint8_t *layout)
{
    if (open_layout(cls) != NULL)
        set_layout(&open_layout(cls)->strong_layout, layout);
}

void class_setWeakIvarLayout(Class cls, const uint8_t *layout)
{
    if (open_layout(cls) != NULL)
        set_layout(&open_layout(cls)->weak_layout, layout);
}
