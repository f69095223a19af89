/*
 * selftest.c: picks tests by name, runs them and prints TAP.
 *
 * One build serves every C library, so it prints only through printf.
 */
#define OBJRT_SELFTEST_HARNESS
#include <objrt/selftest.h>

#include <string.h>

enum { ALL_PASSED, SOME_FAILED, BAD_ARGUMENT };

static struct objrt_test *first_test;
static struct objrt_test **end_of_tests = &first_test;

/* Set by any core or handler. Atomic loads and stores need no exclusives, and so no MMU. */
static _Atomic bool check_failed;

void objrt_add_test(struct objrt_test *test)
{
    *end_of_tests = test;
    end_of_tests = &test->next;
}

void objrt_check_failed(const char *file, int line, const char *text)
{
    check_failed = true;
    printf("# %s:%d: failed: %s\n", file, line, text);
}

bool objrt_check_equal(uint64_t a, uint64_t b, const char *file, int line, const char *text)
{
    if (objrt_check(a == b, file, line, text))
        return true;
    printf("#   left:  %ld (0x%lx)\n#   right: %ld (0x%lx)\n", (long)a, (unsigned long)a, (long)b,
           (unsigned long)b);
    return false;
}

/* A newline is escaped, or what follows it would be read as TAP. */
static void print_string(const char *label, const char *string)
{
    if (!string) {
        printf("#   %s NULL\n", label);
        return;
    }
    printf("#   %s \"", label);
    for (const char *newline; (newline = strchr(string, '\n')); string = newline + 1)
        printf("%.*s\\n", (int)(newline - string), string);
    printf("%s\"\n", string);
}

bool objrt_check_strings(const char *a, const char *b, const char *file, int line, const char *text)
{
    if (objrt_check(a && b ? strcmp(a, b) == 0 : a == b, file, line, text))
        return true;
    print_string("left: ", a);
    print_string("right:", b);
    return false;
}

static bool matches(const struct objrt_test *test, const char *pattern)
{
    size_t length = strlen(pattern);
    if (length > 0 && pattern[length - 1] == '*')
        return !test->fatal_text && strncmp(test->name, pattern, length - 1) == 0;
    return strcmp(test->name, pattern) == 0;
}

/* `patterns` ends with NULL. */
static bool is_picked(const struct objrt_test *test, char *const *patterns)
{
    for (; *patterns; patterns++)
        if (matches(test, *patterns))
            return true;
    return false;
}

static int count_picked(char *const *patterns)
{
    int count = 0;
    for (const struct objrt_test *test = first_test; test; test = test->next)
        count += is_picked(test, patterns);
    return count;
}

static void list_tests(void)
{
    for (const struct objrt_test *test = first_test; test; test = test->next) {
        if (test->fatal_text)
            printf("%s\t%s\n", test->name, test->fatal_text);
        else
            printf("%s\n", test->name);
    }
}

static bool run_test(const struct objrt_test *test, int number)
{
    objrt_flush_test_output();
    test->run();
    if (test->fatal_text)
        printf("# %s should have stopped the program\n", test->name);
    /* Cleared afterwards, so that a check that failed in a constructor fails the first test. */
    bool passed = !check_failed && !test->fatal_text;
    check_failed = false;
    printf("%s %d - %s\n", passed ? "ok" : "not ok", number, test->name);
    return passed;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        list_tests();
        return ALL_PASSED;
    }

    static char *const everything[] = {"*", NULL};
    char *const *patterns = argc > 1 ? argv + 1 : everything;
    for (char *const *pattern = patterns; *pattern; pattern++) {
        if (count_picked((char *const[]){*pattern, NULL}) == 0) {
            printf("Bail out! No test matches '%s'; --list shows the names.\n", *pattern);
            return BAD_ARGUMENT;
        }
    }

    int count = 0, failed = 0;
    printf("1..%d\n", count_picked(patterns));
    for (const struct objrt_test *test = first_test; test; test = test->next)
        if (is_picked(test, patterns))
            failed += !run_test(test, ++count);
    printf("# %d passed, %d failed\n", count - failed, failed);
    return failed ? SOME_FAILED : ALL_PASSED;
}
