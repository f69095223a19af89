/* Block.h: copying blocks to the heap and releasing them. */
#ifndef OBJRT_BLOCK_H
#define OBJRT_BLOCK_H

#include <objc/objc-api.h>

/* Returns NULL if memory runs out. */
OBJC_EXPORT void *_Block_copy(const void *block);
OBJC_EXPORT void _Block_release(const void *block);

/* For the copy and dispose routines that clang writes. */
OBJC_EXPORT void _Block_object_assign(void *to, const void *object, int kind);
OBJC_EXPORT void _Block_object_dispose(const void *object, int kind);

#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

#endif
