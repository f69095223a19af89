/*
 * protocol_builder.c: makes protocols at run time.
 *
 * Until a protocol is registered only its maker can reach it, so nothing here takes a lock.
 */
#include "classes/property.h"
#include "classes/protocol.h"
#include "support/arena.h"

Protocol *objc_allocateProtocol(const char *name)
{
    if (name == NULL || objc_getProtocol(name) != nil)
        return nil;
    size_t name_size = strlen(name) + 1;
    struct made_protocol *made = objrt_arena_alloc(sizeof *made + name_size);
    if (made == NULL)
        return nil;
    made->by_name.name = memcpy(made + 1, name, name_size);
    made->protocol = (protocol_t){.isa = (uintptr_t)&objrt_protocol_class,
                                  .name = made->by_name.name,
                                  .size = sizeof(protocol_t),
                                  .flags = PROTOCOL_MADE_AT_RUN_TIME | PROTOCOL_UNREGISTERED};
    return (Protocol *)&made->protocol;
}

static bool is_unregistered(Protocol *protocol)
{
    return protocol != nil && protocol_record(protocol)->flags & PROTOCOL_UNREGISTERED;
}

void objc_registerProtocol(Protocol *protocol)
{
    if (!is_unregistered(protocol))
        return;
    protocol_record(protocol)->flags &= ~(uint32_t)PROTOCOL_UNREGISTERED;
    objrt_register_protocol((void *)((char *)protocol - offsetof(struct made_protocol, protocol)));
}

static void *or_stop(void *memory)
{
    if (memory == NULL)
        objrt_arena_exhausted("a protocol's contents");
    return memory;
}

/* Reallocates a method, property or protocol list, each of which has an 8-byte header. */
static void *with_one_more(const void *list, size_t count, size_t entry_size)
{
    size_t size = sizeof(uint64_t) + count * entry_size;
    void *longer = or_stop(objrt_arena_alloc(size + entry_size));
    if (list != NULL)
        memcpy(longer, list, size);
    objrt_arena_free(list);
    return longer;
}

#define WITH_ONE_MORE(list) \
    with_one_more(list, (list) ? (list)->count : 0, sizeof(list)->entries[0])

void protocol_addProtocol(Protocol *protocol, Protocol *addition)
{
    if (!is_unregistered(protocol) || addition == nil || is_unregistered(addition))
        return;
    protocol_list_t *list = WITH_ONE_MORE(protocol_record(protocol)->protocols);
    list->entries[list->count++] = protocol_record(addition);
    protocol_record(protocol)->protocols = list;
}

void protocol_addMethodDescription(Protocol *protocol, SEL sel, const char *types, BOOL required,
                                   BOOL instance)
{
    if (!is_unregistered(protocol))
        return;
    const method_list_t **place =
        &protocol_record(protocol)->methods[protocol_method_kind(required, instance)];
    method_list_t *list = WITH_ONE_MORE(*place);
    char *copy = or_stop(objrt_arena_copy_text(types ? types : ""));
    list->entries[list->count++] = (method_t){.name = (uintptr_t)sel, .types = ADDRESS_OF(copy)};
    *place = list;
}

void protocol_addProperty(Protocol *protocol, const char *name,
                          const objc_property_attribute_t *attributes, unsigned count,
                          BOOL required, BOOL instance)
{
    if (!is_unregistered(protocol) || name == NULL || !required)
        return;
    protocol_t *record = protocol_record(protocol);
    const property_list_t **place =
        instance ? &record->instance_properties : &record->class_properties;
    property_list_t *list = WITH_ONE_MORE(*place);
    list->entries[list->count++] = (property_t){or_stop(objrt_arena_copy_text(name)),
                                                or_stop(objrt_join_attributes(attributes, count))};
    *place = list;
}
