/* hooks.m: the preprocessor and matcher hooks. */
#include "../support/support.h"
#include <objc/objc-exception.h>

static id add_one(id exception) { return [[Counted alloc] initWithNumber:[exception number] + 1]; }

BALANCED_TEST(exception_preprocessor_runs_on_throw_but_not_on_rethrow)
{
    objc_exception_preprocessor previous = objc_setExceptionPreprocessor(add_one);
    Counted *thrown = thrown_by(^{
        @try {
            @throw [[Counted alloc] initWithNumber:10];
        } @catch (id caught) {
            @throw;
        } @finally {
        }
    });
    CHECK_EQ(objc_setExceptionPreprocessor(previous), add_one);
    CHECK_EQ(thrown.number, 11);
    CHECK_EQ(previous(thrown), thrown);
}

static int match_only_dying(Class catch_type, id exception)
{
    return catch_type == [Dying class] && [exception number] == 3;
}

BALANCED_TEST(exception_matcher_decides_class_clauses)
{
    objc_exception_matcher previous = objc_setExceptionMatcher(match_only_dying);
    Counted *obj = [[Counted alloc] initWithNumber:3];
    @try {
        @throw obj;
    } @catch (Traced *caught) {
        trace("traced");
    } @catch (Dying *caught) {
        trace("dying");
    } @catch (id caught) {
        trace("id");
    }
    CHECK_EQ(objc_setExceptionMatcher(previous), match_only_dying);
    CHECK_TRACE("dying");
    CHECK(previous([NSObject class], obj) && !previous([Dying class], obj));
}
