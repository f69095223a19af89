/* superclass.c: gives a class another superclass. */
#include "mutation/publish.h"
#include "support/fatal.h"

static void publish_nolock(Class cls, const method_t *ancestors_method, bool is_final)
{
    SEL sel = method_selector(ancestors_method);
    if (getMethodNoSuper_nolock(cls, sel) != NULL)
        return;
    const method_t *method = objrt_find_method_nolock(cls, sel);
    addr32_t imp = method ? method_imp(method) : imp_absent();
    objrt_publish_method_nolock(cls, sel, is_final ? imp : imp_unknown(), true);
}

/* Publishes again each selector that `ancestor` and its own ancestors implement. */
static void publish_inherited_nolock(Class cls, Class ancestor, bool is_final)
{
    for (; ancestor != Nil; ancestor = class_superclass(ancestor)) {
        const method_list_t *linked = objrt_linked_methods(ancestor);
        for (uint32_t i = 0; i < linked->count; i++)
            publish_nolock(cls, &linked->entries[i], is_final);
        class_rw_t *rw = class_rw(ancestor);
        for (struct added_method *added = rw ? rw->added_methods : NULL; added; added = added->next)
            publish_nolock(cls, &added->method, is_final);
    }
}

static void reparent_nolock(Class cls, Class superclass)
{
    Class old = class_superclass(cls);
    /* First to the slow path, so that no core meets a new ancestor's method and then an old one's.
     */
    publish_inherited_nolock(cls, old, false);
    publish_inherited_nolock(cls, superclass, false);
    full_barrier();
    objrt_set_superclass_nolock(cls, superclass);
    objrt_spread_flags_nolock(cls, superclass->flags & (CLASS_INHERITED | CLASS_RAN_INITIALIZE));
    publish_inherited_nolock(cls, old, true);
    publish_inherited_nolock(cls, superclass, true);
}

Class class_setSuperclass(Class cls, Class superclass)
{
    objrt_require_class(cls, __func__);
    objrt_require_class(superclass, __func__);
    if (cls == Nil)
        return Nil;
    if (superclass == Nil || class_isMetaClass(cls) || class_isMetaClass(superclass))
        objrt_fatal("class_setSuperclass takes two classes, and neither may be Nil or a metaclass");
    interrupts_t interrupts = begin_change();
    if (class_is_kind_of(superclass, cls))
        objrt_fatal("making " NAME_FORMAT " the superclass of " NAME_FORMAT
                    " would make a superclass cycle",
                    class_getName(superclass), class_getName(cls));
    Class old = class_superclass(cls);
    /* The metaclass first: that of a root class is, until it moves, the root's descendant. */
    reparent_nolock(class_in_isa(cls), class_in_isa(superclass));
    reparent_nolock(cls, superclass);
    end_change(interrupts);
    return old;
}
