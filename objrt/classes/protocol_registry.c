/* protocol_registry.c: finds protocols by name, and lists them. */
#include "classes/protocol.h"
#include "support/name_index.h"
#include "support/result_list.h"

/* Written under runtime_lock. The list grows only at the front, and is read with no lock. */
static struct trie_node *made_by_name;
static struct made_protocol *made_protocols;

static Protocol *linked_protocol_named(const char *name)
{
    OBJRT_CAN(find_protocols);
    return AT(Protocol, name_index_find(&objrt_image.protocol_index, name)->value);
}

Protocol *objc_getProtocol(const char *name)
{
    if (name == NULL)
        return nil;
    Protocol *linked = linked_protocol_named(name);
    if (linked != nil)
        return linked;
    uint64_t hash = name_hash(name);
    interrupts_t interrupts = runtime_lock();
    struct made_protocol *made = (void *)*objrt_trie_find_name(&made_by_name, name, hash);
    runtime_unlock(interrupts);
    return made ? (Protocol *)&made->protocol : nil;
}

void objrt_register_protocol(struct made_protocol *made)
{
    uint64_t hash = name_hash(made->by_name.name);
    interrupts_t interrupts = runtime_lock();
    trie_link link = objrt_trie_find_name(&made_by_name, made->by_name.name, hash);
    if (*link == NULL) {
        trie_insert(link, &made->by_name.node, hash);
        made->next = made_protocols;
        store_release(&made_protocols, made);
    }
    runtime_unlock(interrupts);
}

Protocol **objc_copyProtocolList(unsigned *out_count)
{
    OBJRT_CAN(find_protocols); /* the index is also the list of linked protocols */
    const name_entry_t *entries = AT(const name_entry_t, objrt_image.protocol_index.entries);
    uint32_t capacity = objrt_image.protocol_index.capacity;
    struct made_protocol *first_made = load_acquire(&made_protocols);

    size_t count = 0;
    for (uint32_t i = 0; i < capacity; i++)
        count += entries[i].name != 0;
    for (struct made_protocol *made = first_made; made != NULL; made = made->next)
        count++;
    Protocol **list = result_list(count, sizeof(Protocol *), out_count), **next = list;
    if (list == NULL)
        return NULL;
    for (uint32_t i = 0; i < capacity; i++) {
        if (entries[i].name != 0)
            *next++ = AT(Protocol, entries[i].value);
    }
    for (struct made_protocol *made = first_made; made != NULL; made = made->next)
        *next++ = (Protocol *)&made->protocol;
    return list;
}
