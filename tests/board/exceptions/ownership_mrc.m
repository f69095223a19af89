/* ownership_mrc.m: a thrown object is retained until its last handler is done. */
#include "../support/support.h"

@interface ThrownCounting : Counted
@end
@implementation ThrownCounting
- (id)retain
{
    trace("retain");
    return [super retain];
}
- (oneway void)release
{
    trace("release");
    [super release];
}
@end

BALANCED_TEST(thrown_object_is_retained_once_across_rethrows)
{
    id obj = [ThrownCounting new];
    @try {
        @try {
            @throw obj;
        } @catch (id inner) {
            trace("inner");
            @throw;
        } @finally {
            trace("finally");
        }
    } @catch (id outer) {
        trace("outer");
    }
    CHECK_TRACE("retain inner finally outer release");
    [obj release];
}

BALANCED_TEST(thrown_object_outlives_its_pool)
{
    void *pool = objc_autoreleasePoolPush();
    @try {
        @throw [[[Traced alloc] initWithNumber:1] autorelease];
    } @catch (Counted *caught) {
        objc_autoreleasePoolPop(pool);
        trace("number:%ld", caught.number);
    }
    CHECK_TRACE("number:1 1");
}
