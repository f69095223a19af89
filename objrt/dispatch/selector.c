/* selector.c: gives each name its one SEL. Those made at run time have no column of their own. */
#include <objc/runtime.h>

#include "support/arena.h"
#include "support/image.h"
#include "support/lock.h"
#include "support/trie.h"

/* Guarded by runtime_lock. */
static struct trie_node *made_selectors;

/* Returns the node so named, inserting `fresh` if there is none. */
static struct named_node *find_or_insert(const char *name, uint64_t hash, struct named_node *fresh)
{
    interrupts_t interrupts = runtime_lock();
    trie_link link = objrt_trie_find_name(&made_selectors, name, hash);
    if (*link == NULL && fresh != NULL)
        trie_insert(link, &fresh->node, hash);
    struct named_node *found = (struct named_node *)*link;
    runtime_unlock(interrupts);
    return found;
}

static NOINLINE SEL register_unlinked(const char *name)
{
    uint64_t hash = name_hash(name);
    struct named_node *found = find_or_insert(name, hash, NULL);
    if (found == NULL) {
        size_t size = strlen(name) + 1;
        struct named_node *fresh = objrt_arena_alloc(sizeof *fresh + size);
        if (fresh == NULL)
            objrt_arena_exhausted("a selector");
        fresh->name = memcpy(fresh + 1, name, size);
        if ((found = find_or_insert(name, hash, fresh)) != fresh)
            objrt_arena_free(fresh);
    }
    return selector_make(ADDRESS_OF(found->name), 0);
}

/* Never inlined: objrt-link makes the index only if it finds this function. */
NOINLINE SEL sel_registerName(const char *name)
{
    if (name == NULL)
        return NULL;
    const name_entry_t *entry = name_index_find(&objrt_image.selector_index, name);
    return LIKELY(entry->name) ? selector_make(entry->name, entry->value) : register_unlinked(name);
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

/* A C string cast to SEL has no name half, so it is told apart without being read. */
BOOL sel_isMapped(SEL sel)
{
    return selector_name(sel) != 0 && sel_registerName(sel_getName(sel)) == sel;
}
