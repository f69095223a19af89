/* standard.c: what the C standard and POSIX say of streams, wide text, formats and characters. */
#include <complex.h>
#include <ctype.h>
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <objrt/selftest.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#define CHECK_PRINTS(expected, ...) \
    do { \
        char text[128]; \
        CHECK_EQ(snprintf(text, sizeof text, __VA_ARGS__), strlen(expected)); \
        CHECK_STR(text, expected); \
    } while (0)

TEST(a_last_line_needs_no_newline)
{
    char source[] = "first\nlast", line[16];
    FILE *stream = fmemopen(source, strlen(source), "r");
    CHECK_STR(fgets(line, sizeof line, stream), "first\n");
    CHECK_STR(fgets(line, sizeof line, stream), "last");
    CHECK(!fgets(line, sizeof line, stream));
    CHECK_EQ(fclose(stream), 0);
}

TEST(a_memory_stream_holds_any_bytes)
{
    char source[] = {0, -1, 0, 7}, copy[8];
    FILE *stream = fmemopen(source, sizeof source, "r");
    CHECK_EQ(fgetc(stream), 0);
    CHECK_EQ(ungetc(0, stream), 0);
    CHECK_EQ(ftell(stream), 0);
    CHECK_EQ(fread(copy, 1, sizeof copy, stream), sizeof source);
    CHECK(memcmp(copy, source, sizeof source) == 0 && feof(stream) && !ferror(stream));
    CHECK_EQ(fclose(stream), 0);
}

TEST(the_standard_streams_have_their_numbers)
{
    CHECK_EQ(fileno(stdin), 0);
    CHECK_EQ(fileno(stdout), 1);
    CHECK_EQ(fileno(stderr), 2);
}

TEST(formats_take_every_kind_of_argument)
{
    int count = -1;
    CHECK_PRINTS("b 2 1.5", "%3$s %2$d %1$g", 1.5, 2, "b");
    CHECK_PRINTS("0.125 3 0.25", "%Lg %d %g", 0.125L, 3, 0.25);
    CHECK_PRINTS("abc", "ab%nc", &count);
    CHECK_EQ(count, 2);
    CHECK_PRINTS("[wi  ][d]", "[%-4.2ls][%lc]", L"wide", (wint_t)L'd');
    CHECK_PRINTS("1.00 0x1.8p+1 -1 255", "%#.3g %a %hhd %hhu", 1.0, 3.0, -1, 255);
}

TEST(wide_strings_are_printed_and_scanned)
{
    wchar_t text[16], word[8];
    double value = 0;
    CHECK_EQ(swprintf(text, 16, L"%ls %s %.1f", L"é", "a", 0.25), 7);
    CHECK(wcscmp(text, L"é a 0.2") == 0);
    CHECK_EQ(swscanf(text, L"%7ls a %lf", word, &value), 2);
    CHECK(wcscmp(word, L"é") == 0 && value == 0.2);
    CHECK(towupper(L'a') == L'A' && iswalpha(L'a'));
}

TEST(swprintf_stays_within_its_buffer)
{
    wchar_t text[16];
    wmemset(text, L'.', 16);
    CHECK(swprintf(text, 4, L"%d", 12345678) < 0);
    CHECK(wmemcmp(text + 4, L"............", 12) == 0);
}

TEST(wide_streams_hold_multibyte_text)
{
    CHECK(setlocale(LC_ALL, "C.UTF-8"));
    CHECK_PRINTS("é€", "%ls", L"é€");
    char bytes[16] = "";
    FILE *stream = fmemopen(bytes, sizeof bytes, "w");
    CHECK_EQ(fwprintf(stream, L"%d€\n", 5), 3);
    CHECK_EQ(fclose(stream), 0);
    CHECK_STR(bytes, "5€\n");
    wchar_t line[8];
    stream = fmemopen(bytes, strlen(bytes), "r");
    CHECK(fgetws(line, 8, stream) && wcscmp(line, L"5€\n") == 0);
    CHECK(fgetwc(stream) == WEOF && feof(stream));
    CHECK_EQ(fclose(stream), 0);
    CHECK(setlocale(LC_ALL, "C"));
}

TEST(long_double_has_its_whole_range_and_precision)
{
    volatile long double huge = 1e4000L, three = 3, two = 2;
    CHECK(!isinf(huge) && fpclassify(1 / huge) == FP_NORMAL && fabsl(-huge) == huge);
    CHECK(1 / three == 1 / 3.0L && three * (1 / 7.0L) == 3 * (1 / 7.0L));
    CHECK(fabsl(sqrtl(two) * sqrtl(two) - 2) < 4 * LDBL_EPSILON);
    CHECK(fabsl(expl(logl(three)) - 3) < 8 * LDBL_EPSILON);
    CHECK(fabsl(cimagl(csqrtl(-two * two)) - 2) < 8 * LDBL_EPSILON);
}

TEST(the_rounding_mode_can_be_set)
{
    volatile double one = 1;
    volatile long double wide = 1;
    CHECK_EQ(fesetround(FE_UPWARD), 0);
    volatile double third = one / 3;
    volatile long double wide_third = wide / 3;
    CHECK_EQ(fesetround(FE_TONEAREST), 0);
    CHECK(third > one / 3 && wide_third > wide / 3);
}

TEST(plain_char_is_signed)
{
    volatile char byte = '\xa0';
    CHECK(byte < 0 && CHAR_MIN == SCHAR_MIN);
    CHECK(!isspace((int)byte) && !isalpha((int)byte) && isspace('\n'));
}

static volatile sig_atomic_t caught;

static void note_signal(int number) { caught = number; }

TEST(a_signal_reaches_its_handler_or_is_ignored)
{
    CHECK(signal(SIGINT, note_signal) == SIG_DFL);
    CHECK(raise(SIGINT) == 0 && caught == SIGINT);
    CHECK(signal(SIGINT, SIG_IGN) == SIG_DFL);
    CHECK(raise(SIGINT) == 0 && raise(SIGINT) == 0);
    CHECK(signal(-1, SIG_IGN) == SIG_ERR && raise(-1) != 0);
}
