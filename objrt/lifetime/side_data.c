/* side_data.c: allocates side data's records, and clears them when their object is destroyed. */
#include "lifetime/side_data.h"

#include "lifetime/destruction.h"
#include "support/fatal.h"

bool objrt_insert_spare(trie_link link, uintptr_t key, spares_t *spares)
{
    struct trie_node *record = *spares;
    if (record == NULL)
        return false;
    *spares = record->children[0];
    *(struct side_data *)record = (struct side_data){0};
    trie_insert(link, record, key);
    return true;
}

void objrt_add_spare(spares_t *spares, const char *purpose)
{
    struct trie_node *record = objrt_port_alloc(SIDE_RECORD_SIZE);
    if (record == NULL)
        objrt_heap_exhausted(purpose);
    spares_put(spares, record);
}

void objrt_free_spares(spares_t spares)
{
    while (spares != NULL) {
        struct trie_node *next = spares->children[0];
        objrt_port_free(spares);
        spares = next;
    }
}

void objrt_drop_unneeded_side_data_nolock(trie_link link, spares_t *spares)
{
    assert_stripe_locked();
    const struct side_data *side = (struct side_data *)*link;
    id obj = (id)side->by_object.key;
    bool can_die = is_real_object(obj) && load_relaxed(isa_of(obj)) & ISA_COUNTED;
    if (!can_die && side->first_weak == NULL && side->more_weak == NULL &&
        side->associations == NULL)
        spares_put(spares, objrt_trie_remove(link));
}

static void zero_weak(id *reference, id obj)
{
    if (reference != NULL && load_relaxed(reference) == obj)
        store_relaxed(reference, nil);
}

/* Zeroes one weak reference and removes its record. The last record is the side_data itself. */
static struct trie_node *take_record_nolock(trie_link link, id obj)
{
    assert_stripe_locked();
    struct side_data *side = (struct side_data *)*link;
    if (side == NULL)
        return NULL;
    bool is_last = side->more_weak == NULL;
    zero_weak(is_last ? side->first_weak : (id *)side->more_weak->key, obj);
    return objrt_trie_remove(is_last ? link : &side->more_weak);
}

static COLD void unlock_and_await_reader(const struct borrow *borrow, interrupts_t interrupts)
{
    struct stripe *stripe = borrow->stripe;
    const struct context *reader = borrow->reader;
    const char *name = object_getClassName(borrow->object);
    uint32_t ticket = event_subscribe_nolock(&stripe->released, RANK_STRIPE);
    stripe_unlock(stripe, interrupts);
    if (!objrt_wait(&stripe->released, ticket, reader, FOR_EVER))
        objrt_fatal("deadlock: objc_destructInstance must wait for -[" NAME_FORMAT
                    " retainWeakReference]; end -dealloc with object_dispose, which never waits",
                    name);
}

void objrt_clear_side_data(id obj, bool then_free)
{
    struct stripe *stripe = stripe_for(obj);
    /* Unlock after each record, so that many weak references do not keep interrupts masked. */
    for (bool is_clear = false; !is_clear;) {
        interrupts_t interrupts = stripe_lock(stripe);
        struct trie_node *record = take_record_nolock(side_data_link_nolock(stripe, obj), obj);
        is_clear = record == NULL || record->key == (uintptr_t)obj;
        struct borrow *borrow = is_clear ? objrt_find_borrow_nolock(stripe, obj) : NULL;
        if (borrow != NULL && !then_free) {
            unlock_and_await_reader(borrow, interrupts);
            is_clear = false;
        } else {
            if (borrow != NULL) {
                borrow->free_owed = true;
                then_free = false;
            }
            stripe_unlock(stripe, interrupts);
        }
        if (record != NULL)
            objrt_port_free(record);
    }
    if (then_free)
        objrt_free_object(obj);
}
