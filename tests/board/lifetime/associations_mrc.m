/* associations_mrc.m: associated objects and their five policies. */
#include "../support/support.h"

static char key, other_key;

static const objc_AssociationPolicy policies[] = {
    OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC,
    OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY};
enum { POLICIES = sizeof policies / sizeof policies[0] };

static BOOL copies(objc_AssociationPolicy policy)
{
    return policy == OBJC_ASSOCIATION_COPY || policy == OBJC_ASSOCIATION_COPY_NONATOMIC;
}

static BOOL retains(objc_AssociationPolicy policy)
{
    return policy == OBJC_ASSOCIATION_RETAIN || policy == OBJC_ASSOCIATION_RETAIN_NONATOMIC;
}

static void give(id owner, const void *name, id value)
{
    objc_setAssociatedObject(owner, name, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
}

BALANCED_TEST(associations_are_kept_by_owner_and_key)
{
    id owner = [Counted new], bystander = [[Counted new] autorelease];
    give(owner, &key, [[Traced alloc] initWithNumber:1]);
    give(owner, &other_key, [[Traced alloc] initWithNumber:2]);
    give(owner, NULL, [[Counted alloc] initWithNumber:3]);
    CHECK_EQ([objc_getAssociatedObject(owner, &key) number], 1);
    CHECK_EQ([objc_getAssociatedObject(owner, NULL) number], 3);
    CHECK_EQ(objc_getAssociatedObject(bystander, &key), nil);

    objc_setAssociatedObject(owner, &key, nil, OBJC_ASSOCIATION_ASSIGN);
    CHECK_TRACE("1");
    CHECK_EQ(objc_getAssociatedObject(owner, &key), nil);
    objc_removeAssociatedObjects(owner);
    CHECK_TRACE("2");
    CHECK_EQ(objc_getAssociatedObject(owner, NULL), nil);
    give(owner, &key, [[Traced alloc] initWithNumber:4]);
    [owner release];
    CHECK_TRACE("4");
}

TEST(associations_of_nil)
{
    objc_setAssociatedObject(nil, &key, nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(nil);
    CHECK_EQ(objc_getAssociatedObject(nil, &key), nil);
}

BALANCED_TEST(associations_follow_their_policy)
{
    id owner = [[Counted new] autorelease];
    for (int i = 0; i < POLICIES; i++) {
        Counted *value = [[[Counted alloc] initWithNumber:7] autorelease];
        objc_setAssociatedObject(owner, &key, value, policies[i]);
        CHECK_EQ([value retainCount], 1 + retains(policies[i]));
        Counted *got = objc_getAssociatedObject(owner, &key);
        BOOL atomic = policies[i] >= OBJC_ASSOCIATION_RETAIN;
        CHECK_EQ(got != value, copies(policies[i]));
        CHECK_EQ(got.number, 7);
        CHECK_EQ([got retainCount], 1 + retains(policies[i]) + atomic);
    }
}

BALANCED_TEST(associations_release_the_old_value_by_its_own_policy)
{
    id owner = [[Counted new] autorelease];
    Counted *first = [[Counted new] autorelease], *second = [[Counted new] autorelease];
    long before = counted_live();
    for (int old = 0; old < POLICIES; old++) {
        for (int next = 0; next < POLICIES; next++) {
            objc_setAssociatedObject(owner, &key, first, policies[old]);
            objc_setAssociatedObject(owner, &key, second, policies[next]);
            CHECK_EQ([first retainCount], 1);
            CHECK_EQ([second retainCount], 1 + retains(policies[next]));
            CHECK_EQ(counted_live(), before + copies(policies[next]));
        }
    }
}

BALANCED_TEST(associations_survive_being_set_to_the_same_value)
{
    id owner = [[Counted new] autorelease], value = [[Traced alloc] initWithNumber:1];
    give(owner, &key, value);
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK_TRACE("");
    CHECK_EQ([value retainCount], 1);
}

BALANCED_TEST(associations_may_belong_to_a_class)
{
    give([Counted class], &key, [[Traced alloc] initWithNumber:1]);
    CHECK_EQ([objc_getAssociatedObject([Counted class], &key) number], 1);
    CHECK_EQ(objc_getAssociatedObject([Traced class], &key), nil);
    objc_removeAssociatedObjects([Counted class]);
    CHECK_TRACE("1");
}

@interface AssociationCopier : Counted
@end
@implementation AssociationCopier
- (id)copy
{
    give(self, &key, [Counted new]);
    return [[Counted alloc] initWithNumber:5];
}
@end

BALANCED_TEST(associations_may_be_used_by_copy_and_dealloc)
{
    id owner = [[Counted new] autorelease];
    objc_setAssociatedObject(owner, &other_key, [[AssociationCopier new] autorelease],
                             OBJC_ASSOCIATION_COPY);
    Dying *value = [Dying new];
    value.lastWords = ^(Dying *dying) {
        (void)dying;
        trace("%ld", [objc_getAssociatedObject(owner, &other_key) number]);
        trace("%ld", [objc_getAssociatedObject(owner, &key) number]);
    };
    give(owner, &key, value);
    give(owner, &key, [[Counted alloc] initWithNumber:6]);
    CHECK_TRACE("5 6");
}

BALANCED_TEST(associations_added_while_the_owner_dies_are_released)
{
    Dying *owner = [Dying new], *value = [Dying new];
    uintptr_t address = (uintptr_t)owner; /* a captured object would be retained */
    owner.lastWords = ^(Dying *dying) {
        give(dying, &key, value);
    };
    value.lastWords = ^(Dying *dying) {
        (void)dying;
        give((id)address, &other_key, [[Traced alloc] initWithNumber:1]);
    };
    [owner release];
    CHECK_TRACE("1");
}

BALANCED_TEST(associations_may_be_many)
{
    enum { OWNERS = 40, KEYS = 40 };
    static const char keys[KEYS] = {0};
    id owners[OWNERS];
    for (int o = 0; o < OWNERS; o++) {
        owners[o] = [[Counted new] autorelease];
        for (int k = 0; k < KEYS; k++)
            give(owners[o], &keys[k], [[Counted alloc] initWithNumber:o * KEYS + k]);
    }
    for (int i = 0; i < OWNERS * KEYS; i++)
        CHECK_EQ([objc_getAssociatedObject(owners[i / KEYS], &keys[i % KEYS]) number], i);
}

TEST_FATAL(associations_need_an_owner, "nil as the owner") { give(nil, &key, [Counted new]); }
