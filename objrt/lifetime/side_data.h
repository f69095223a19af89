/*
 * side_data.h: what the runtime keeps beside an object: its weak references and associations.
 *
 * All of it is guarded by the object's stripe. Since nothing may be allocated or freed under a
 * lock, an operation carries a few spare records: if it runs out it unlocks, takes more and starts
 * again.
 */
#ifndef OBJRT_SIDE_DATA_H
#define OBJRT_SIDE_DATA_H

#include "lifetime/stripe.h"

/* Stays until a counted object dies, so that moving a weak reference about allocates nothing. */
struct side_data {
    struct trie_node by_object;
    id *first_weak;
    struct trie_node *more_weak; /* keyed by the reference's address */
    struct trie_node *associations;
};

/* Records of this size serve as any node of the side data. */
enum { SIDE_RECORD_SIZE = sizeof(struct side_data) };

/* A list through children[0]. */
typedef struct trie_node *spares_t;

INLINE void spares_put(spares_t *spares, struct trie_node *record)
{
    record->children[0] = *spares;
    *spares = record;
}

/* Puts a spare record at the empty `link`. Returns false if there is none. */
bool objrt_insert_spare(trie_link link, uintptr_t key, spares_t *spares);

/* With no lock held. */
void objrt_add_spare(spares_t *spares, const char *purpose);
void objrt_free_spares(spares_t spares);

INLINE trie_link side_data_link_nolock(struct stripe *stripe, id obj)
{
    assert_stripe_locked();
    return trie_find(&stripe->side_data, (uintptr_t)obj);
}

/* Moves the side data at `link` to the spares if it is empty, and no death would ever remove it. */
void objrt_drop_unneeded_side_data_nolock(trie_link link, spares_t *spares);

/* Zeroes the weak references of a dying object and frees its side data; see objrt_forget_object. */
void objrt_clear_side_data(id obj, bool then_free);

/* Releases the associations of a dying object, and any that their deaths add. */
void objrt_release_associations(id obj);

#endif
