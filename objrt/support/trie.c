/* trie.c: removal from a trie, and search by name. */
#include "support/trie.h"

#include <string.h>

static trie_link any_child(struct trie_node *node)
{
    for (int i = 0; i < TRIE_FANOUT; i++) {
        if (node->children[i] != NULL)
            return &node->children[i];
    }
    return NULL;
}

struct trie_node *objrt_trie_remove(trie_link link)
{
    struct trie_node *removed = *link;
    if (removed == NULL)
        return NULL;
    /* Move a leaf into the gap. Any will do, since every descendant's hash leads through here. */
    trie_link leaf_link = link;
    for (trie_link child; (child = any_child(*leaf_link)) != NULL;)
        leaf_link = child;
    struct trie_node *leaf = *leaf_link;
    *leaf_link = NULL;
    if (leaf != removed) {
        memcpy(leaf->children, removed->children, sizeof leaf->children);
        *link = leaf;
    }
    return removed;
}

trie_link objrt_trie_find_name(trie_link link, const char *name, uint64_t hash)
{
    uint64_t path = trie_hash(hash);
    while (*link != NULL &&
           ((*link)->key != hash || strcmp(((struct named_node *)*link)->name, name) != 0))
        link = trie_descend(*link, &path);
    return link;
}
