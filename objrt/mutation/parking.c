/* parking.c: remembers which methods are parked, and puts them back in the table later. */
#include "mutation/parking.h"

#include "dispatch/cache.h"
#include "dispatch/table.h"
#include "mutation/publish.h"
#include "support/arena.h"

IF_LINKED void objrt_port_order_cores(int (*then)(uint32_t change), uint32_t change);

/* Stands for a selector, to say that the class's whole row is parked. */
#define WHOLE_ROW NULL

struct parked_class {
    struct trie_node by_class;
    struct trie_node *selectors;
};

/* Guarded by runtime_lock. */
static struct trie_node *parked_classes;
static uint32_t newest_change;
static bool is_change_parked;

/* NULL if the arena is full. */
static struct trie_node *find_or_add_nolock(trie_link root, uintptr_t key, size_t size)
{
    assert_runtime_locked();
    trie_link link = trie_find(root, key);
    struct trie_node *node = *link;
    if (node == NULL && (node = objrt_arena_alloc_nolock(size)) != NULL)
        trie_insert(link, node, key);
    return node;
}

/*
 * If the port cannot synchronize the cores, or the arena is full, the method stays parked for good.
 * Its sends then go through the cache, which is slower but just as correct.
 */
static void remember_nolock(Class cls, SEL sel)
{
    assert_runtime_locked();
    if (objrt_port_order_cores == NULL)
        return;
    is_change_parked = true;
    struct parked_class *parked =
        (struct parked_class *)find_or_add_nolock(&parked_classes, (uintptr_t)cls, sizeof *parked);
    if (parked != NULL)
        find_or_add_nolock(&parked->selectors, (uintptr_t)sel, sizeof(struct trie_node));
}

void objrt_unpark_nolock(Class cls, SEL sel)
{
    assert_runtime_locked();
    const method_t *method = objrt_find_method_nolock(cls, sel);
    bool is_own = method != NULL && method_owner(method) == cls;
    objrt_publish_method_nolock(cls, sel, method ? method_imp(method) : imp_absent(),
                                !is_own || method->is_overridden);
}

void objrt_unpark_later_nolock(Class cls, SEL sel)
{
    assert_runtime_locked();
    if (table_is_whole_column(sel))
        remember_nolock(cls, sel);
}

void objrt_park_row_nolock(Class cls)
{
    assert_runtime_locked();
    class_add_flags_nolock(cls, CLASS_ROW_PARKED);
    objrt_refresh_fast_paths_nolock(cls);
    objrt_cache_flush_all_nolock(cls);
    remember_nolock(cls, WHOLE_ROW);
}

void objrt_forget_parked_nolock(Class cls)
{
    assert_runtime_locked();
    struct parked_class *parked =
        (struct parked_class *)objrt_trie_remove(trie_find(&parked_classes, (uintptr_t)cls));
    while (parked != NULL && parked->selectors != NULL)
        objrt_arena_free(objrt_trie_remove(&parked->selectors));
    objrt_arena_free(parked);
}

static void unpark_one_nolock(struct parked_class *parked)
{
    assert_runtime_locked();
    Class cls = (Class)parked->by_class.key;
    struct trie_node *selector = objrt_trie_remove(&parked->selectors);
    if (selector != NULL && (SEL)selector->key == WHOLE_ROW) {
        class_clear_flags_nolock(cls, CLASS_ROW_PARKED);
        objrt_refresh_fast_paths_nolock(cls);
    } else if (selector != NULL) {
        objrt_unpark_nolock(cls, (SEL)selector->key);
    }
    objrt_arena_free(selector);
    if (parked->selectors == NULL)
        objrt_forget_parked_nolock(cls);
}

/*
 * The port calls this once all cores have seen change number `ordered_change`, and again while it
 * returns nonzero. Each call unparks one selector, to keep interrupts masked only briefly.
 *
 * If a newer change has been made, any parked method may have an IMP that the cores have not seen
 * yet. So this does nothing, and the call for that change does all the work.
 */
static int unpark_some(uint32_t ordered_change)
{
    interrupts_t interrupts = runtime_lock();
    bool is_newest = ordered_change == newest_change;
    if (is_newest && parked_classes != NULL)
        unpark_one_nolock((struct parked_class *)parked_classes);
    bool has_more = is_newest && parked_classes != NULL;
    runtime_unlock(interrupts);
    return has_more;
}

void objrt_end_method_change(interrupts_t interrupts)
{
    if (!is_change_parked) {
        end_change(interrupts);
        return;
    }
    is_change_parked = false;
    uint32_t change = ++newest_change;
    end_change(interrupts);
    objrt_port_order_cores(unpark_some, change);
    objrt_arena_make_room(0);
}
