/* alignment_mrc.m: ivars and captured variables get the alignment that they declare. */
#include <Block.h>

#include "../support/support.h"

/* So many live at once that none can be aligned by luck. */
enum { TRIES = 24 };

/* The optimizer would take the declaration's word for it. */
static bool is_aligned(const void *address, size_t alignment)
{
    volatile uintptr_t bits = (uintptr_t)address;
    return bits % alignment == 0;
}

struct line {
    _Alignas(64) char bytes[64];
};

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and declarations */
#define CLASS_WITH(name, parent, ivars) \
    @interface name : parent { \
      @public \
        ivars; \
    } \
    @end \
    @implementation name \
    @end
/* NOLINTEND(bugprone-macro-parentheses) */

CLASS_WITH(AlignedByType, NSObject, struct line field)
CLASS_WITH(AlignedFirst, NSObject, _Alignas(128) char field)
CLASS_WITH(AlignedLater, NSObject, char first; long field __attribute__((aligned(32))))
CLASS_WITH(AlignedWithNoPadding, NSObject, long before[7]; _Alignas(64) char field[64])
CLASS_WITH(AlignedToAPage, NSObject, _Alignas(4096) char field[100])
CLASS_WITH(AlignedHeir, AlignedFirst, char own)

@interface HidesIvars : Counted
@end

CLASS_WITH(AlignedAboveHidden, HidesIvars, _Alignas(64) int field)
CLASS_WITH(AlignedTo16AboveHidden, HidesIvars, char before; _Alignas(16) char field)

/* The subclasses were laid out without these, so theirs slide. */
@implementation HidesIvars {
    char first[30], second[30], third[11];
}
@end

static void check_instances(Class cls, size_t alignment)
{
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable(cls, "field"));
    id made[TRIES];
    for (int i = 0; i < TRIES; i++) {
        made[i] = i % 3 == 0   ? [cls new]
                  : i % 3 == 1 ? class_createInstance(cls, (size_t)i)
                               : object_copy(made[i - 1], 0);
        char *field = (char *)made[i] + offset;
        CHECK(offset > 0 && is_aligned(field, alignment) && *field == 0);
    }
    for (int i = 0; i < TRIES; i++) {
        if (i % 3 == 0)
            [made[i] release];
        else
            object_dispose(made[i]);
    }
}

BALANCED_TEST(ivars_are_aligned_as_declared)
{
    check_instances(AlignedByType.class, 64);
    check_instances(AlignedFirst.class, 128);
    check_instances(AlignedLater.class, 32);
    check_instances(AlignedWithNoPadding.class, 64);
    check_instances(AlignedToAPage.class, 4096);
    check_instances(AlignedHeir.class, 128);
}

BALANCED_TEST(ivars_stay_aligned_when_they_slide)
{
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(AlignedAboveHidden.class, "field")), 128);
    check_instances(AlignedAboveHidden.class, 64);
    check_instances(AlignedTo16AboveHidden.class, 16);
}

BALANCED_TEST(aligned_instance_with_side_data_is_freed)
{
    id obj = [AlignedAboveHidden new], weak;
    objc_initWeak(&weak, obj);
    objc_setAssociatedObject(obj, &weak, [[Counted new] autorelease], OBJC_ASSOCIATION_RETAIN);
    [obj release];
    CHECK_EQ(weak, nil);
}

BALANCED_TEST(heap_blocks_align_what_they_capture)
{
    bool (^blocks[TRIES][2])(void);
    for (int i = 0; i < TRIES; i++) {
        struct line line = {{(char)i}};
        _Alignas(32) int small = i;
        __block _Alignas(128) int shared = i;
        __block struct line shared_line = line;
        blocks[i][0] = Block_copy(^bool {
            return is_aligned(&small, 32) && small == i;
        });
        blocks[i][1] = Block_copy(^bool {
            return is_aligned(&line, 64) && is_aligned(&shared, 128) &&
                   is_aligned(&shared_line, 64) && line.bytes[0] == i && shared == i &&
                   shared_line.bytes[0] == i;
        });
    }
    for (int i = 0; i < 2 * TRIES; i++) {
        CHECK(blocks[i / 2][i % 2]());
        Block_release(blocks[i / 2][i % 2]);
    }
}
