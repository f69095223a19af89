/* value_storage.h: how an NSValue is stored. */
#ifndef FOUNDATION_VALUE_STORAGE_H
#define FOUNDATION_VALUE_STORAGE_H

#include "../support/objects.h"

#include <Foundation/NSValue.h>

DECLARE_CLASS(NSValue);

/* The value's bytes, then its type string with the NUL, follow the ivars. */
@interface NSValue () {
  @package
    uint32_t _size, _typeSize;
}
@end

static inline void check_value_size(struct call call, size_t asked, size_t size)
{
    check_argument(call, asked == size, "the value has a different size");
}

#endif
