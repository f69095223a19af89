/* uncaught.m: what a program prints as an exception stops it. */
#include "../support/support.h"
#include <objc/objc-exception.h>
#include <stdio.h>

TEST_FATAL(uncaught_object_prints_its_class, "Traced") { @throw [Traced new]; }

TEST_FATAL(uncaught_nil, "uncaught exception") { @throw (id)nil; }

TEST_FATAL(uncaught_exception_prints_its_class, "NSException")
{
    objrt_raise("SensorError", "no reply");
}

TEST_FATAL(uncaught_exception_prints_name_and_reason, "SensorError: no reply from 0x48")
{
    objrt_raise("SensorError", "no reply from %#x", 0x48);
}

TEST_FATAL(uncaught_exception_prints_percent_signs_as_text, "%n%s: 100%s%n %@")
{
    objrt_raise("%n%s", "%s", "100%s%n %@");
}

TEST_FATAL(uncaught_exception_prints_a_very_long_reason, "SensorError: yyyyyyyyyyyyyyyyyyyyyyyy")
{
    static char reason[100000];
    memset(reason, 'y', sizeof reason - 1);
    objrt_raise("SensorError", "%s", reason);
}

TEST_FATAL(uncaught_after_finally, "Traced")
{
    @try {
        @throw [Traced new];
    } @finally {
        trace("finally");
    }
}

static void report(id exception) { printf("the handler saw %ld\n", [exception number]); }

TEST_FATAL(uncaught_handler_runs_and_the_program_still_stops, "the handler saw 12")
{
    objc_setUncaughtExceptionHandler(report);
    @throw [[Counted alloc] initWithNumber:12];
}

TEST(uncaught_handler_setter_returns_the_previous_one)
{
    objc_uncaught_exception_handler previous = objc_setUncaughtExceptionHandler(report);
    CHECK_EQ(objc_setUncaughtExceptionHandler(previous), report);
}

TEST_FATAL(uncaught_rethrow_with_nothing_caught, "outside a catch") { objc_exception_rethrow(); }

TEST_FATAL(uncaught_terminate, "must not throw") { objc_terminate(); }
