/* superclass.m: class_setSuperclass. */
#include "mutation.h"

@interface ParentOld : Counted
@end
@implementation ParentOld
- (long)whose
{
    return 1;
}
+ (long)whose
{
    return 10;
}
- (long)onlyOld
{
    return 3;
}
@end

@interface ParentNew : Counted
@end
@implementation ParentNew
- (long)whose
{
    return 2;
}
+ (long)whose
{
    return 20;
}
- (long)onlyNew
{
    return 4;
}
@end

@interface ParentMoved : ParentOld
@end
@implementation ParentMoved
- (long)superWhose
{
    return [super whose];
}
@end

SUBCLASS(ParentMovedChild, ParentMoved)

BALANCED_TEST(superclass_change_reaches_descendants_metaclasses_and_super)
{
    Class moved = [ParentMoved class], old = [ParentOld class], new = [ ParentNew class ];
    id child = [ParentMovedChild new];
    for (int round = 0; round < 4; round++) {
        BOOL is_old = round % 2 == 0;
        CHECK_EQ([child whose], is_old ? 1 : 2);
        CHECK_EQ([child superWhose], is_old ? 1 : 2);
        CHECK_EQ([ParentMovedChild whose], is_old ? 10 : 20);
        CHECK_EQ([child respondsToSelector:@selector(onlyOld)], is_old);
        CHECK_EQ([child respondsToSelector:@selector(onlyNew)], !is_old);
        CHECK_EQ([child isKindOfClass:old], is_old);
        CHECK_EQ(class_getSuperclass(metaclass_of(moved)), metaclass_of(is_old ? old : new));
        CHECK_EQ(class_setSuperclass(moved, is_old ? new : old), is_old ? old : new);
    }
}

TEST_FATAL(superclass_cycle, "superclass cycle")
{
    class_setSuperclass([ParentOld class], [ParentMovedChild class]);
}

TEST_FATAL(superclass_of_itself, "ParentOld")
{
    class_setSuperclass([ParentOld class], [ParentOld class]);
}

@interface ParentWithBaggage : Counted
@end
@implementation ParentWithBaggage
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    return sel == @selector(onlyResolved) && class_addMethod(self, sel, imp_numbered(9), "");
}
- (id)forwardingTargetForSelector:(SEL)sel
{
    return [ParentNew new];
}
@end

SUBCLASS(ParentlessSoFar, Counted)

BALANCED_TEST(superclass_change_brings_its_resolver_and_forwarding)
{
    id obj = [ParentlessSoFar new];
    CHECK(![obj respondsToSelector:@selector(onlyResolved)]);
    CHECK(raises_unrecognized("-[ParentlessSoFar onlyNew]", ^{
        [obj onlyNew];
    }));
    class_setSuperclass([ParentlessSoFar class], objc_getClass("ParentWithBaggage"));
    CHECK([obj respondsToSelector:@selector(onlyResolved)]);
    CHECK_EQ([obj onlyNew], 4);
}
