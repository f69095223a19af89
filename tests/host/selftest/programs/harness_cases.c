/* harness_cases.c: tests that pass, fail and stop on purpose. It compiles as C and Objective-C. */
#include <objrt/selftest.h>
#include <stdlib.h>

TEST(good_checks)
{
    int calls = 0;
    CHECK_EQ(++calls, 1);
    CHECK(++calls == 2);
    CHECK_EQ(calls, 2);
    CHECK_EQ(&calls, &calls);
    CHECK_EQ(-1, -1L);
    CHECK_STR("same", "same");
    CHECK_STR(NULL, NULL);
}

TEST(bad_check)
{
    if (!CHECK(5 % 2 == 0))
        puts("# went on");
}

TEST(bad_number) { CHECK_EQ(1L << 32, 0); }

TEST(bad_string) { CHECK_STR("a\nok 9", NULL); }

TEST(good_after_bad) { CHECK(true); }

TEST_FATAL(stops, "last words")
{
    fputs("last words\n", stderr);
    abort();
}

TEST_FATAL(returns, "last words") { puts("last words"); }

TEST_FATAL(says_something_else, "last words") { abort(); }

TEST_FATAL(exits_with_0, "last words")
{
    puts("last words");
    exit(0);
}
