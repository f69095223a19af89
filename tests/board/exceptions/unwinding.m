/* unwinding.m: @finally, rethrow, nesting, and the frames that an exception passes through. */
#include "../support/support.h"

static void throw_traced(long number) { @throw [[Traced alloc] initWithNumber:number]; }

static int finally_on_exit(int how)
{
    @try {
        if (how == 1)
            return 1;
        if (how == 2)
            @throw [Counted new];
    } @finally {
        trace("finally%d", how);
    }
    return 0;
}

BALANCED_TEST(unwinding_runs_finally_on_every_exit)
{
    CHECK_EQ(finally_on_exit(0), 0);
    CHECK_EQ(finally_on_exit(1), 1);
    CHECK(thrown_by(^{
        finally_on_exit(2);
    }));
    CHECK_TRACE("finally0 finally1 finally2");
}

static void descend(long depth)
{
    __attribute__((objc_precise_lifetime)) Counted *local = [[Traced alloc] initWithNumber:depth];
    __weak Counted *weak = local;
    if (depth == 0)
        @throw [Counted new];
    descend(weak.number - 1);
}

BALANCED_TEST(unwinding_releases_strong_locals)
{
    CHECK(thrown_by(^{
        descend(3);
    }));
    CHECK_TRACE("0 1 2 3");
}

BALANCED_TEST(unwinding_rethrows_the_same_object)
{
    Counted *thrown = thrown_by(^{
        @try {
            @try {
                throw_traced(1);
            } @catch (id caught) {
                trace("inner");
                @throw;
            } @finally {
                trace("finally");
            }
        } @catch (Counted *caught) {
            trace("outer");
            @throw caught;
        }
    });
    CHECK_EQ(thrown.number, 1);
    CHECK_TRACE("inner finally outer");
}

BALANCED_TEST(unwinding_rethrows_the_outer_exception_after_an_inner_one)
{
    Counted *thrown = thrown_by(^{
        @try {
            throw_traced(1);
        } @catch (id outer) {
            @try {
                throw_traced(2);
            } @catch (Counted *inner) {
                CHECK_EQ(inner.number, 2);
            } @
            throw;
        }
    });
    CHECK_EQ(thrown.number, 1);
}

BALANCED_TEST(unwinding_may_catch_a_rethrow_inside_its_own_handler)
{
    @try {
        throw_traced(1);
    } @catch (Counted *outer) {
        for (int i = 0; i < 2; i++) {
            @try {
                @throw;
            } @catch (id inner) {
                CHECK_EQ(inner, outer);
            }
        }
        CHECK_EQ(outer.number, 1);
    }
}

BALANCED_TEST(unwinding_drops_an_exception_that_another_replaces)
{
    Counted *from_catch = thrown_by(^{
        @try {
            throw_traced(1);
        } @catch (id caught) {
            throw_traced(2);
        }
    });
    Counted *from_finally = thrown_by(^{
        @try {
            throw_traced(3);
        } @finally {
            throw_traced(4);
        }
    });
    CHECK_EQ(from_catch.number, 2);
    CHECK_EQ(from_finally.number, 4);
}

BALANCED_TEST(unwinding_may_run_a_dealloc_that_throws_and_catches)
{
    Counted *thrown = thrown_by(^{
        __attribute__((objc_precise_lifetime)) Dying *local = [Dying new];
        local.lastWords = ^(__unsafe_unretained Dying *dying) {
            (void)dying;
            Counted *inner = thrown_by(^{
                throw_traced(2);
            });
            trace("inner:%ld", inner.number);
        };
        throw_traced(1);
    });
    CHECK_EQ(thrown.number, 1);
    CHECK_TRACE("inner:2");
}

static int throwing_comparison(const void *first, const void *second)
{
    throw_traced(*(const int *)first + *(const int *)second);
    return 0;
}

BALANCED_TEST(unwinding_passes_through_libc)
{
    Counted *thrown = thrown_by(^{
        int numbers[] = {3, 4};
        qsort(numbers, 2, sizeof numbers[0], throwing_comparison);
    });
    CHECK_EQ(thrown.number, 7);
}

@interface UnwindingThrower : Counted
@end
@implementation UnwindingThrower
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    if (sel == @selector(throwInResolver))
        throw_traced(1);
    return NO;
}
- (id)forwardingTargetForSelector:(SEL)sel
{
    throw_traced(2);
    return nil;
}
@end

/* The sums live in callee-saved registers, which the unwinder must restore through assembly. */
BALANCED_TEST(unwinding_passes_through_the_messenger)
{
    id thrower = [UnwindingThrower new];
    long sum = 0;
    double halves = 0;
    for (int i = 0; i < 4; i++) {
        @try {
            send_long(thrower, i % 2 ? @selector(throwInForwarding) : @selector(throwInResolver));
        } @catch (Counted *caught) {
            sum = sum * 10 + caught.number;
            halves += 0.5;
        }
    }
    CHECK_EQ(sum, 1212);
    CHECK(halves == 2);
}

BALANCED_TEST(unwinding_passes_through_a_block_imp)
{
    IMP imp = imp_implementationWithBlock(^(id self) {
        @throw self;
    });
    Counted *obj = [Counted new];
    id thrown = thrown_by(^{
        call_long(imp, obj, NULL);
    });
    CHECK_EQ(thrown, obj);
    imp_removeBlock(imp);
}
