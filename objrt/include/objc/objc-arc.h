/* objc-arc.h: the functions that clang calls to manage lifetime, for C and for code without ARC. */
#ifndef OBJC_ARC_H
#define OBJC_ARC_H

#include <objc/objc.h>

OBJC_EXPORT void *objc_autoreleasePoolPush(void);
OBJC_EXPORT void objc_autoreleasePoolPop(void *token);

OBJC_EXPORT id objc_alloc(Class cls) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_allocWithZone(Class cls) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_alloc_init(Class cls) OBJC_ARC_UNAVAILABLE;

OBJC_EXPORT id objc_retain(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void objc_release(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_autorelease(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_retainAutorelease(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_retainBlock(id block) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void objc_storeStrong(id *location, id obj) OBJC_ARC_UNAVAILABLE;

OBJC_EXPORT id objc_autoreleaseReturnValue(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_claimAutoreleasedReturnValue(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id obj) OBJC_ARC_UNAVAILABLE;

/* objc_loadWeak and objc_storeWeak are in <objc/runtime.h>. */
OBJC_EXPORT id objc_initWeak(id *location, id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_initWeakOrNil(id *location, id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id objc_loadWeakRetained(id *location) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void objc_copyWeak(id *to, id *from) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void objc_moveWeak(id *to, id *from) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void objc_destroyWeak(id *location) OBJC_ARC_UNAVAILABLE;

OBJC_EXPORT id objc_getProperty(id self, SEL sel, ptrdiff_t offset, BOOL atomic);
/* `copy` is 0 to retain the value, 1 to copy it and 2 for a mutable copy. */
OBJC_EXPORT void objc_setProperty(id self, SEL sel, ptrdiff_t offset, id value, BOOL atomic,
                                  signed char copy);
OBJC_EXPORT void objc_setProperty_atomic(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_atomic_copy(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_copyStruct(void *to, const void *from, ptrdiff_t size, BOOL atomic,
                                 BOOL has_strong);
OBJC_EXPORT void objc_copyCppObjectAtomic(void *to, const void *from,
                                          void (*copy)(void *to, const void *from));

/* NSObject's allocation and counting, for other root classes. They send nothing but -dealloc. */
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, void *zone) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void _objc_rootDealloc(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id _objc_rootRetain(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void _objc_rootRelease(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id _objc_rootAutorelease(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT BOOL _objc_rootTryRetain(id obj) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT BOOL _objc_rootIsDeallocating(id obj);
/* UINTPTR_MAX for an object that is not reference counted, or whose count has overflowed. */
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id obj);

/* Replaces what +alloc does when memory runs out, which is to stop the program. */
OBJC_EXPORT void _objc_setBadAllocHandler(id (*handler)(Class cls));

#endif
