/* protocol.h: protocol records, and the classes that adopt them. */
#pragma once

#include "classes/class.h"

extern struct objc_class objrt_protocol_class __asm__("OBJC_CLASS_$_Protocol");

/* protocol_t.flags; clang sets none. */
enum { PROTOCOL_MADE_AT_RUN_TIME = 1 << 30, PROTOCOL_UNREGISTERED = 1 << 29 };

struct added_protocol {
    struct added_protocol *next;
    const protocol_t *protocol;
};

/* A protocol that objc_allocateProtocol made. */
struct made_protocol {
    struct named_node by_name;
    struct made_protocol *next;
    protocol_t protocol;
};

INLINE protocol_t *protocol_record(Protocol *protocol) { return (protocol_t *)protocol; }

/* The index into protocol_t.methods. */
INLINE int protocol_method_kind(BOOL required, BOOL instance) { return 2 * !required + !instance; }

/* Whether the class or an ancestor conforms. */
bool objrt_class_adopts(Class cls, Protocol *protocol);

/* Lets objc_getProtocol find it, unless another protocol has its name. */
void objrt_register_protocol(struct made_protocol *made);
