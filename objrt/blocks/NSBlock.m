/* NSBlock.m: the classes of blocks. They inherit NSObject's retain and release. */
#import <objc/NSObject.h>

#include <objc/objc-arc.h>

#include "blocks/block.h"

@interface NSBlock : NSObject
@end

@implementation NSBlock
- (id)copy
{
    return objc_retainBlock(self);
}
- (id)copyWithZone:(struct _NSZone *)__attribute__((unused)) zone
{
    return objc_retainBlock(self);
}
- (void)invoke
{
    ((struct block_literal *)self)->invoke((struct block_literal *)self);
}
@end

/* clang puts the address of `symbol` in a block's isa. */
#define BLOCK_CLASS(name, symbol) \
    __asm__(".global " #symbol "\n.set " #symbol ", \"OBJC_CLASS_$_" #name "\""); \
    @interface name : NSBlock \
    @end

BLOCK_CLASS(__NSStackBlock__, _NSConcreteStackBlock)
BLOCK_CLASS(__NSGlobalBlock__, _NSConcreteGlobalBlock)
BLOCK_CLASS(__NSMallocBlock__, _NSConcreteMallocBlock)

@implementation __NSStackBlock__
@end

@implementation __NSGlobalBlock__
@end

@implementation __NSMallocBlock__
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
- (void)dealloc
{
    objrt_destroy_block((struct block_literal *)self);
}
@end
