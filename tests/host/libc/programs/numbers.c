/*
 * numbers.c: prints and parses seeded numbers.
 *
 * Built against glibc, it writes each result on a line. Built with EXPECTED, the path of those
 * lines, it compares its own results with them. With STRINGS it keeps to what NSString can do, and
 * as Objective-C it uses NSString for it.
 */
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#pragma GCC diagnostic ignored "-Wformat"

enum { COUNT = 10000, TEXT_SIZE = 512, DIGITS_COMPARED = 36 };

static unsigned compared, failures;

#ifdef EXPECTED
__asm__(".section .rodata.expected\nexpected: .incbin \"" EXPECTED "\"\n.byte 0\n.previous");
extern const char expected[];
static const char *next_line = expected;

static void result(const char *what, const char *input, const char *text)
{
    int size = (int)strcspn(next_line, "\n");
    compared++;
    if ((strncmp(next_line, text, (size_t)size) != 0 || text[size]) && ++failures <= 40)
        printf("%s of %s gives [%s], not [%.*s]\n", what, input, text, size, next_line);
    next_line += size + (next_line[size] != '\0');
}
#else
static void result(const char *what, const char *input, const char *text)
{
    (void)what;
    (void)input;
    puts(text);
}
#endif

#ifdef __OBJC__
#import <Foundation/Foundation.h>

static void print_list(char *text, const char *format, va_list list)
{
    strlcpy(text, [[NSString alloc] initWithFormat:@(format) arguments:list].UTF8String, TEXT_SIZE);
}
#else
static void print_list(char *text, const char *format, va_list list)
{
    (void)vsnprintf(text, TEXT_SIZE, format, list);
}
#endif

static void print(char *text, const char *format, ...)
{
    va_list list;
    va_start(list, format);
    print_list(text, format, list);
    va_end(list);
}

static uint64_t random_bits(void)
{
    static uint64_t state = 0x2545f4914f6cdd1d;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static int below(int limit) { return (int)(random_bits() % (unsigned)limit); }

static char *in_hex(char *text, const void *value, size_t size)
{
    for (size_t i = 0; i < 2 * size; i++) {
        unsigned byte = ((const uint8_t *)value)[size - 1 - i / 2];
        text[i] = "0123456789abcdef"[i % 2 ? byte % 16 : byte / 16];
    }
    text[2 * size] = '\0';
    return text;
}

/* Printing */

/* picolibc writes zeros after the digits that it keeps, so only the length of more is compared. */
static void hide_long_digits(char *text)
{
    char *first = text + strcspn(text, "123456789");
    size_t size = strspn(first, "0123456789.");
    if (size - (memchr(first, '.', size) != NULL) > DIGITS_COMPARED)
        for (char *digit = first + DIGITS_COMPARED / 2; digit < first + size; digit++)
            *digit = *digit == '.' ? '.' : '#';
}

static void check_print(const char *format, const void *value, size_t size)
{
    char text[TEXT_SIZE], input[TEXT_SIZE];
    if (size == sizeof(double))
        print(text, format, *(const double *)value);
    else
        print(text, format, *(const long double *)value);
    hide_long_digits(text);
    result(format, in_hex(input, value, size), text);
}

static void check_some_format(const void *value, size_t size, const char *letters)
{
    static const char *const flags[] = {"", "", "", "", "+", " ", "-12", "012", "+25"};
    char format[32];
    const char *flag = flags[below(sizeof flags / sizeof *flags)];
    int precision = below(2) ? below(5) : below(below(50) ? 24 : 300);
    char letter = letters[below((int)strlen(letters))];
    if (letter == 'g' || letter == 'G') /* These drop the zeros, and with them the length. */
        precision %= DIGITS_COMPARED + 1;
    (void)snprintf(format, sizeof format, "%%%s.%d%s%c", flag, precision,
                   size == sizeof(double) ? "" : "L", letter);
    check_print(format, value, size);
}

static double random_double(void)
{
    static const double edges[] = {0.0,  -0.0, DBL_MIN, DBL_MAX, DBL_TRUE_MIN, INFINITY, -INFINITY,
                                   0.05, 0.5,  0.95,    9.5,     999999.5,     1e23,     0.047};
    static const double tens[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
    uint64_t bits = random_bits();
    double value;
    switch (below(8)) {
    case 0:
        return edges[bits % (sizeof edges / sizeof *edges)];
    case 1: /* exact ties */
        return (double)(bits % 4000) / (1 << below(12));
    case 2:
    case 3: /* what people type */
        return (double)((int)(bits % 20000) - 5000) / tens[below(8)];
    case 4:
        return ldexp((double)(int64_t)bits, below(100) - 110);
    case 5: /* subnormal */
        bits >>= 12 + below(52);
        break;
    default:
        break;
    }
    memcpy(&value, &bits, sizeof value);
    return isnan(value) ? 1 : value;
}

static long double random_long_double(void)
{
    uint64_t words[2] = {random_bits(), 0};
    words[1] = random_bits();
    long double value;
    if (below(3) == 0)
        return random_double();
    if (below(8))
        return random_double() / 3.0L;
    if (below(4) == 0)
        words[1] >>= 16 + below(48);
    memcpy(&value, words, sizeof value);
    return isnan(value) ? 1 : value;
}

/* Parsing */

static char *random_digits(char *end, int count, int base)
{
    /* Runs of the lowest and highest digit make ties and carries. */
    int run = below(3) ? count : below(count + 1);
    int filler = below(2) * (base - 1);
    for (int i = 0; i < count; i++)
        *end++ = "0123456789abcdef"[i < run || i == count - 1 ? below(base) : filler];
    return end;
}

static void random_numeral(char *text, bool is_hex)
{
    static const int ranges[] = {5, 50, 50, 330, 330, 1100, 5000};
    char *end = stpcpy(text, below(4) ? "" : "-");
    end = stpcpy(end, is_hex ? "0x" : "");
    int count = 1 + below(below(2) ? 12 : 38);
    int whole = 1 + below(count);
    end = random_digits(end, whole, is_hex ? 16 : 10);
    *end++ = '.';
    end = random_digits(end, count - whole, is_hex ? 16 : 10);
    int range = ranges[below(sizeof ranges / sizeof *ranges)];
    (void)sprintf(end, below(4) ? "%c%d" : "", is_hex ? 'p' : 'e', below(2 * range) - range);
}

#define CHECK_BITS(what, input, value) \
    do { \
        char hex[2 * sizeof(value) + 1]; \
        result(what, input, in_hex(hex, &(value), sizeof(value))); \
    } while (0)

#ifdef STRINGS
static void check_parse(const char *text)
{
#ifdef __OBJC__
    double wide = @(text).doubleValue;
    float narrow = @(text).floatValue;
#else
    double wide = strtod(text, NULL);
    float narrow = (float)wide;
#endif
    CHECK_BITS("doubleValue", text, wide);
    CHECK_BITS("floatValue", text, narrow);
}

static void check_description(double value)
{
    char wide[TEXT_SIZE], narrow[TEXT_SIZE], input[TEXT_SIZE];
#ifdef __OBJC__
    strlcpy(wide, @(value).description.UTF8String, sizeof wide);
    strlcpy(narrow, @((float)value).stringValue.UTF8String, sizeof narrow);
#else
    print(wide, "%.16g", value);
    print(narrow, "%.7g", (float)value);
#endif
    result("description", in_hex(input, &value, sizeof value), wide);
    result("a float's stringValue", input, narrow);
}
#else
static void check_parse(const char *text)
{
    char *end, summary[32];
    errno = 0;
    double wide = strtod(text, &end);
    (void)sprintf(summary, "%d %d", (int)(end - text), isinf(wide) && errno == ERANGE);
    result("strtod's end and overflow", text, summary);
    CHECK_BITS("strtod", text, wide);
    float narrow = strtof(text, NULL);
    CHECK_BITS("strtof", text, narrow);
    if (below(4) && strlen(text) > 8)
        return;
    long double widest = strtold(text, NULL);
    CHECK_BITS("strtold", text, widest);
    if (*end)
        return;
    wchar_t wide_text[TEXT_SIZE];
    (void)mbstowcs(wide_text, text, TEXT_SIZE);
    wide = wcstod(wide_text, NULL);
    CHECK_BITS("wcstod", text, wide);
    widest = wide = narrow = -1;
    (void)sscanf(text, "%f", &narrow);  // NOLINT(cert-err34-c)
    (void)sscanf(text, "%lf", &wide);   // NOLINT(cert-err34-c)
    (void)sscanf(text, "%Lf", &widest); // NOLINT(cert-err34-c)
    CHECK_BITS("%f", text, narrow);
    CHECK_BITS("%lf", text, wide);
    CHECK_BITS("%Lf", text, widest);
}
#endif

static void check_integer(void)
{
    static const char *const formats[] = {"%ld",   "%lu",   "%#lx",   "%#lo",   "%+24ld",
                                          "%.9ld", "%-9lX", "%020ld", "% .0ld", "%zu"};
    const char *format = formats[below(sizeof formats / sizeof *formats)];
    long value = (long)random_bits();
    value >>= below(64);
    char text[TEXT_SIZE], input[TEXT_SIZE];
    print(text, format, value);
    result(format, in_hex(input, &value, sizeof value), text);
#ifdef __OBJC__
    value = @(text).longLongValue;
#else
    value = strtol(text, NULL, 10);
#endif
    CHECK_BITS("the integer", text, value);
}

static void check_round_trips(double value, long double widest)
{
    char text[TEXT_SIZE];
    print(text, "%.17g", value);
    result("%.17g", text, text);
    result("a round trip", text, strtod(text, NULL) == value ? "same" : "changed");
    if (below(4))
        return;
    print(text, "%.36Lg", widest);
    result("%.36Lg", text, text);
    result("a round trip", text, strtold(text, NULL) == widest ? "same" : "changed");
    /* C leaves the first digit of %a open, so its value is compared. */
    print(text, "%a", value);
    result("a round trip", text, strtod(text, NULL) == value ? "same" : "changed");
    print(text, "%La", widest);
    result("a round trip", text, strtold(text, NULL) == widest ? "same" : "changed");
}

static void check_numbers(void)
{
    double value = random_double();
    long double widest = random_long_double();
    check_some_format(&value, sizeof value, "f");
    check_some_format(&value, sizeof value, "eEgG");
    check_print(below(2) ? "%g" : "%f", &value, sizeof value);
    if (below(4) == 0)
        check_some_format(&widest, sizeof widest, fabsl(widest) < 1e300L ? "feg" : "eg");
    check_round_trips(value, widest);
    check_integer();

    char text[TEXT_SIZE];
#ifdef STRINGS
    check_description(value);
    random_numeral(text, false);
#else
    random_numeral(text, below(6) == 0);
#endif
    check_parse(text);
}

int main(void)
{
    // clang-format off
    static const char *const numerals[] = {
        "1", " 1.5x", "+.5", ".", "1e", "1e+", "-0", "0e999999", "1e999999", "1e-999999",
        "7.038531e-26", "1.00000005960464477539062500001", "9007199254740993",
        "9007199254740993.000000000001", "2.4703282292062327e-324", "2.4703282292062328e-324",
        "1.7976931348623158e308", "1.7976931348623159e308", "2.2250738585072011e-308",
        "3.14159265358979323846264338327950288419716939937510582097494459",
#ifndef STRINGS
        "inf", "-Infinity", "infinit", "nan", "0x", "0xg", "00x1", "0x1p", "0x.8", "1e4932",
        "2e4932", "4e-4966", "3e-4966", "0x1.fffffffffffff8p0", "0x1p-1075", "0x1.8p-1075",
#endif
    };
    // clang-format on
    for (size_t i = 0; i < sizeof numerals / sizeof *numerals; i++)
        check_parse(numerals[i]);
    for (int i = 0; i < COUNT; i++) {
#ifdef __OBJC__
        @autoreleasepool
#endif
        {
            check_numbers();
        }
    }
    (void)fprintf(stderr, "%u compared, %u wrong\n", compared, failures);
    return failures != 0;
}
