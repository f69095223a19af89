/* results_mrc.m: see results.h. */
#include "results.h"

@implementation ResultWithOwnRetain
- (id)retain
{
    trace("retain");
    return [super retain];
}
@end

@implementation ResultWithOwnCounting
- (id)autorelease
{
    trace("autorelease");
    return [super autorelease];
}
@end

id result_of_autorelease(Class cls) { return [[cls new] autorelease]; }

id result_of_sent_autorelease(Class cls)
{
    return ((id(*)(id, SEL))objc_msgSend)([cls new], @selector(autorelease));
}

static id kept;

id result_that_is_kept(Class cls)
{
    kept = [[cls new] autorelease];
    return kept;
}

id result_kept_earlier(void) { return kept; }

void call_without_claiming(id (*function)(void)) { keep_until_here(function()); }
