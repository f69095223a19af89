/* message.h: the messenger. Cast each function to the method's own type before calling it. */
#ifndef OBJC_MESSAGE_H
#define OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

struct objc_super {
    OBJC_UNRETAINED id receiver;
    /* The class where the search starts. The functions ending in 2 start at its superclass. */
    OBJC_UNRETAINED Class super_class;
};

#if OBJC_OLD_DISPATCH_PROTOTYPES
OBJC_EXPORT id objc_msgSend(id self, SEL sel, ...);
OBJC_EXPORT id objc_msgSendSuper(struct objc_super *super, SEL sel, ...);
OBJC_EXPORT id objc_msgSendSuper2(struct objc_super *super, SEL sel, ...);
OBJC_EXPORT id method_invoke(id self, Method method, ...);
OBJC_EXPORT id _objc_msgForward(id self, SEL sel, ...);
#else
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#endif
OBJC_EXPORT void objc_msgSend(void);
OBJC_EXPORT void objc_msgSendSuper(void);
OBJC_EXPORT void objc_msgSendSuper2(void);
OBJC_EXPORT void method_invoke(void);
OBJC_EXPORT void _objc_msgForward(void);
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#endif

/*
 * For assembly only: these take a send's arguments, keep them, and return its IMP in x17. The
 * super form also puts the receiver in x0.
 */
OBJC_EXPORT void objc_msgLookup(void);
OBJC_EXPORT void objc_msgLookupSuper2(void);

/* Logs every send and each resolver's outcome; see also objrt_set_message_logger. */
OBJC_EXPORT void instrumentObjcMessageSends(BOOL enable);

#endif
