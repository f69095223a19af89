/*
 * known_selectors.h: the selectors whose overriding takes a class off a fast path.
 *
 * A class overrides one if its own list has it, unless the class is NSObject or its metaclass and
 * the method is the one compiled with it, not a category's.
 */
#pragma once

/* X(name, the class flag that an override sets) */
#define OVERRIDABLE_SELECTORS(X) \
    X("retain", CLASS_CUSTOM_COUNTING) \
    X("release", CLASS_CUSTOM_COUNTING) \
    X("autorelease", CLASS_CUSTOM_COUNTING) \
    X("retainCount", CLASS_CUSTOM_COUNTING) \
    X("_tryRetain", CLASS_CUSTOM_COUNTING) \
    X("_isDeallocating", CLASS_CUSTOM_COUNTING) \
    X("allowsWeakReference", CLASS_CUSTOM_COUNTING) \
    X("retainWeakReference", CLASS_CUSTOM_COUNTING) \
    X("alloc", CLASS_CUSTOM_ALLOCATION) \
    X("allocWithZone:", CLASS_CUSTOM_ALLOCATION) \
    X("dealloc", CLASS_CUSTOM_DEALLOC) \
    X("resolveInstanceMethod:", CLASS_CUSTOM_RESOLVER) \
    X("resolveClassMethod:", CLASS_CUSTOM_RESOLVER) \
    X(".cxx_construct", CLASS_HAS_CXX_CONSTRUCT) \
    X(".cxx_destruct", CLASS_HAS_CXX_DESTRUCT)

/* What every root class other than NSObject starts with. */
#define FOREIGN_ROOT_FLAGS (CLASS_CUSTOM_COUNTING | CLASS_CUSTOM_ALLOCATION | CLASS_CUSTOM_DEALLOC)
