/* members.mm: C++ ivars, which clang builds in .cxx_construct and ends in .cxx_destruct. */
#include <objc/NSObject.h>
#include <objrt/selftest.h>
#include <string.h>

static char order[16];

template <char Name> struct Member {
    Member() { order[strlen(order)] = Name; }
    ~Member() { order[strlen(order)] = Name - 'A' + 'a'; }
};

@interface First : NSObject {
    Member<'A'> a;
}
@end
@implementation First
@end

@interface Between : First
@end
@implementation Between
@end

@interface Last : Between {
    Member<'B'> b;
}
@end
@implementation Last
@end

TEST(members_are_built_root_first_and_destroyed_leaf_first)
{
    CHECK([Last new]);
    CHECK([[Between alloc] init]);
    CHECK_STR(order, "ABbaAa");
}
