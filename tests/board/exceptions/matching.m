/* matching.m: which @catch clause takes a thrown object. */
#include "../support/support.h"
#include <unwind.h>

@interface MatchError : Counted
@end
@implementation MatchError
@end

__attribute__((objc_exception))
@interface MatchSpecific : MatchError
@end
@implementation MatchSpecific
@end

@interface MatchPretender : Counted
@end
@implementation MatchPretender
- (BOOL)isKindOfClass:(Class)cls
{
    return YES;
}
- (Class)class
{
    return [MatchError class];
}
@end

__attribute__((weak_import))
@interface MatchAbsent : NSObject
@end

static const char *clause_for(id thrown)
{
    @try {
        @throw thrown;
    } @catch (MatchAbsent *caught) {
        return "absent";
    } @catch (MatchSpecific *caught) {
        return "specific";
    } @catch (MatchError *caught) {
        return "error";
    } @catch (NSObject *caught) {
        return "root";
    } @catch (id caught) {
        return caught == thrown ? "id" : "another object";
    }
}

BALANCED_TEST(matching_takes_the_first_clause_that_fits)
{
    CHECK_STR(clause_for([MatchSpecific new]), "specific");
    CHECK_STR(clause_for([MatchError new]), "error");
    CHECK_STR(clause_for([Counted new]), "root");
}

BALANCED_TEST(matching_uses_the_real_class) { CHECK_STR(clause_for([MatchPretender new]), "root"); }

TEST(matching_a_thrown_class_finds_only_the_root)
{
    CHECK_STR(clause_for([MatchError class]), "root");
}

TEST(matching_nil_finds_only_id) { CHECK_STR(clause_for(nil), "id"); }

BALANCED_TEST(matching_passes_over_frames_that_do_not_fit)
{
    Counted *obj = [Counted new];
    id thrown = thrown_by(^{
        @try {
            @throw obj;
        } @catch (MatchError *caught) {
            trace("wrong");
        }
    });
    CHECK_EQ(thrown, obj);
    CHECK_TRACE("");
}

static void delete_foreign(_Unwind_Reason_Code reason, struct _Unwind_Exception *exception)
{
    (void)reason;
    (void)exception;
    trace("deleted");
}

static void throw_foreign(void)
{
    static struct _Unwind_Exception exception;
    exception =
        (struct _Unwind_Exception){.exception_class = 1, .exception_cleanup = delete_foreign};
    _Unwind_RaiseException(&exception);
}

BALANCED_TEST(matching_a_foreign_exception_needs_the_ellipsis)
{
    @try {
        @try {
            throw_foreign();
        } @catch (id caught) {
            trace("id");
        } @finally {
            trace("finally");
        }
    } @catch (...) {
        trace("any");
    }
    CHECK_TRACE("finally any deleted");
}
