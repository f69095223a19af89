/* duplicate_class.c: makes a sibling of a class with the same ivars, methods and adoptions. */
#include "classes/ivar.h"
#include "classes/method.h"
#include "classes/property.h"
#include "classes/protocol.h"
#include "mutation/class_pair.h"

static bool copy_method(const method_t *method, Class to)
{
    return class_addMethod(to, method_selector(method), (IMP)(uintptr_t)method_imp(method),
                           AT(const char, method->types));
}

/* The linked protocol and property lists never change, so the duplicate shares them. */
static bool copy_side(Class from, Class to, class_ro_t *ro)
{
    ro->flags = class_ro(from)->flags;
    ro->protocols = class_ro(from)->protocols;
    ro->properties = class_ro(from)->properties;
    const method_list_t *linked = objrt_linked_methods(from);
    class_rw_t *rw = class_rw(from);

    bool is_copied = true;
    for (struct added_method *added = rw ? load_acquire(&rw->added_methods) : NULL; added;
         added = added->next)
        is_copied &= copy_method(&added->method, to);
    for (uint32_t i = 0; i < linked->count; i++) {
        if (i == 0 || linked->entries[i].name != linked->entries[i - 1].name)
            is_copied &= copy_method(&linked->entries[i], to);
    }
    for (struct added_protocol *added = rw ? load_acquire(&rw->added_protocols) : NULL; added;
         added = added->next) {
        Protocol *protocol = (Protocol *)added->protocol;
        is_copied &= class_addProtocol(to, protocol) || class_conformsToProtocol(to, protocol);
    }
    for (struct added_property *added = rw ? load_acquire(&rw->added_properties) : NULL; added;
         added = added->next) {
        /* A whole attribute string passes as one value with an empty name. */
        objc_property_attribute_t whole = {"", property_getAttributes(&added->property)};
        class_replaceProperty(to, added->name, &whole, 1);
    }
    return is_copied;
}

static bool copy_ivars(Class from, Class to, class_ro_t *ro)
{
    const ivar_list_t *ivars = objrt_ivars(from);
    for (const ivar_t *ivar = ivars->entries; ivar < ivars->entries + ivars->count; ivar++) {
        if (ivar->offset == NULL)
            continue;
        ro->instance_size = *ivar->offset; /* so that each lands where the methods expect it */
        if (!class_addIvar(to, ivar->name, ivar->size, 0, ivar->type))
            return false;
    }
    ro->instance_start = class_ro(from)->instance_start;
    ro->instance_size = class_ro(from)->instance_size;
    class_setIvarLayout(to, class_getIvarLayout(from));
    class_setWeakIvarLayout(to, class_getWeakIvarLayout(from));
    return true;
}

Class objc_duplicateClass(Class original, const char *name, size_t extra_bytes)
{
    objrt_require_class(original, __func__);
    if (original == Nil || class_isMetaClass(original))
        return Nil;
    Class cls = objc_allocateClassPair(class_superclass(original), name, extra_bytes);
    if (cls == Nil)
        return Nil;
    struct class_pair *pair = pair_of(cls);
    if (!copy_ivars(original, cls, &pair->instance_side.ro) ||
        !copy_side(original, cls, &pair->instance_side.ro) ||
        !copy_side(class_in_isa(original), class_in_isa(cls), &pair->meta_side.ro)) {
        objc_disposeClassPair(cls);
        return Nil;
    }
    class_setVersion(cls, class_getVersion(original));
    objc_registerClassPair(cls);
    return cls;
}
