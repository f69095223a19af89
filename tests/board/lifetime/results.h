/* results.h: code without ARC that returns objects to results.m, which has it. */
#ifndef SELFTEST_RESULTS_H
#define SELFTEST_RESULTS_H

#include "../support/support.h"

/* Traces each -retain. */
@interface ResultWithOwnRetain : Counted
@end

/* Traces each -autorelease too. */
@interface ResultWithOwnCounting : ResultWithOwnRetain
@end

/* Each returns a new instance of a subclass of Counted, autoreleased. */
id result_of_autorelease(Class cls);
id result_of_sent_autorelease(Class cls);

/* Keeps the object unretained, counting on the pool, for result_kept_earlier to return too. */
id result_that_is_kept(Class cls);
id result_kept_earlier(void);

/* Calls `function` as code without ARC does, leaving its result to the pool. */
void call_without_claiming(id (*function)(void));

#endif
