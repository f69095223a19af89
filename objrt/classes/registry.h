/* registry.h: the classes that exist, linked or made at run time, and their names. */
#ifndef OBJRT_REGISTRY_H
#define OBJRT_REGISTRY_H

#include "classes/class.h"

/* The entry of a class made at run time. Guarded by runtime_lock. */
struct registry_entry {
    struct named_node by_name;
    struct registry_entry *next, **link_here;
    Class cls;
    bool is_future; /* objc_getFutureClass has promised `cls`, which is no class yet */
};

extern struct registry_entry *objrt_made_classes;

Class objrt_class_named(const char *name, bool linked_only);

/* What the hook given to objc_setHook_getClass says, or Nil. Linked only with that function. */
Class objrt_ask_class_hook(const char *name);

/* Finds unregistered and future classes too. */
struct registry_entry *objrt_registry_find_nolock(const char *name, uint64_t hash);

/* The entry's name is set, and is not in the registry. */
void objrt_registry_add_nolock(struct registry_entry *entry, uint64_t hash);
void objrt_registry_remove_nolock(struct registry_entry *entry);

#endif
