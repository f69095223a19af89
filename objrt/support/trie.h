/*
 * trie.h: the hash map used for side data, added methods and names registered at run time.
 *
 * It is a digital search tree: every node is an entry, and at each level two more bits of the key's
 * hash choose a child. It allocates nothing and never rehashes, so no operation keeps interrupts
 * masked for long: a million entries are about ten levels deep. The caller holds the lock.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "support/compiler.h"

enum { TRIE_BITS = 2, TRIE_FANOUT = 1 << TRIE_BITS };

/* The first member of an entry. */
struct trie_node {
    uintptr_t key;
    struct trie_node *children[TRIE_FANOUT];
};

/* A root or a child pointer: where a node is, or would be inserted. */
typedef struct trie_node **trie_link;

INLINE uint64_t trie_hash(uintptr_t key) { return key * 0x9e3779b97f4a7c15; }

INLINE trie_link trie_descend(struct trie_node *node, uint64_t *hash)
{
    *hash = __builtin_rotateleft64(*hash, TRIE_BITS);
    return &node->children[*hash % TRIE_FANOUT];
}

INLINE trie_link trie_find(trie_link link, uintptr_t key)
{
    /* Many tries hold one entry, which needs no hash. */
    if (*link == NULL || (*link)->key == key)
        return link;
    uint64_t hash = trie_hash(key);
    do
        link = trie_descend(*link, &hash);
    while (*link != NULL && (*link)->key != key);
    return link;
}

/* `link` is the empty one that a search for `key` returned. */
INLINE void trie_insert(trie_link link, struct trie_node *node, uintptr_t key)
{
    *node = (struct trie_node){.key = key};
    *link = node;
}

/* Takes out and returns the node at `link`; NULL if there is none. */
struct trie_node *objrt_trie_remove(trie_link link);

/* An entry that is found by name. */
struct named_node {
    struct trie_node node; /* its key is the name's hash */
    const char *name;
};

trie_link objrt_trie_find_name(trie_link link, const char *name, uint64_t hash);
