/* send.h: the messages that the runtime's C sends. */
#pragma once

#include <objc/message.h>

#include "support/selector.h"

INLINE id message(id receiver, SEL sel) { return ((id(*)(id, SEL))objc_msgSend)(receiver, sel); }

INLINE id message_with(id receiver, SEL sel, const void *argument)
{
    return ((id(*)(id, SEL, const void *))objc_msgSend)(receiver, sel, argument);
}

INLINE void message_void(id receiver, SEL sel) { ((void (*)(id, SEL))objc_msgSend)(receiver, sel); }

INLINE BOOL message_bool(id receiver, SEL sel)
{
    return ((BOOL(*)(id, SEL))objc_msgSend)(receiver, sel);
}
