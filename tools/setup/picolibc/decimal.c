/*
 * decimal.c: exact conversions between binary and decimal, built into picolibc in place of its own.
 *
 * Both directions scale an integer by powers of 2 and 5, and round once, to nearest even. They use
 * no table, no heap and no floating-point arithmetic. The stack that they need grows with the
 * exponent: up to 200 bytes for a double's integer, and 1.5 KB for a long double's.
 */
#include <float.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#pragma clang diagnostic ignored "-Wvla"

typedef unsigned __int128 uint128;

/* These two repeat picolibc's dtoa.h, as build-picolibc.sh leaves it. */
enum { MINUS = 1, ZERO = 2, INFINITE = 4, NOT_A_NUMBER = 8, MAX_DIGITS = 36 };
struct dtoa {
    int32_t exponent; /* of the first digit */
    uint8_t flags;
    char digits[MAX_DIGITS];
};

/* An IEEE 754 format. */
struct format {
    int fraction_bits, max_exponent;
};
#define FORMAT(prefix) ((struct format){prefix##_MANT_DIG - 1, prefix##_MAX_EXP})

/* The exponent field of infinities and NaNs. */
static int special_field(struct format format) { return 2 * format.max_exponent - 1; }

/* The smallest subnormal number is 2 to this power. */
static int least_exponent(struct format format)
{
    return 2 - format.max_exponent - format.fraction_bits;
}

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

static int top_bit(uint128 value)
{
    uint64_t high = (uint64_t)(value >> 64);
    return high ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll((uint64_t)value);
}

/* An integer of any size, low word first. */
struct integer {
    uint32_t *words;
    int count;
};

static void multiply(struct integer *number, uint32_t factor)
{
    uint64_t carry = 0;
    for (int i = 0; i < number->count; i++, carry >>= 32) {
        carry += (uint64_t)number->words[i] * factor;
        number->words[i] = (uint32_t)carry;
    }
    if (carry)
        number->words[number->count++] = (uint32_t)carry;
}

/* Returns the remainder. */
static uint32_t divide(struct integer *number, uint32_t divisor)
{
    uint64_t rest = 0;
    for (int i = number->count; i-- > 0; rest %= divisor) {
        rest = rest << 32 | number->words[i];
        number->words[i] = (uint32_t)(rest / divisor);
    }
    while (number->count > 0 && number->words[number->count - 1] == 0)
        number->count--;
    return (uint32_t)rest;
}

static uint32_t power_of_5(int exponent)
{
    uint32_t power = 1;
    while (exponent-- > 0)
        power *= 5;
    return power;
}

/* Rounds value * 2^twos * 5^fives down. The result must fit. */
static uint128 scale(uint128 value, int twos, int fives, bool *is_inexact)
{
    enum { MOST_TWOS = 31, MOST_FIVES = 13 }; /* that fit a word */
    uint32_t words[(128 + max(twos, 0) + max(fives, 0) * 7 / 3) / 32 + 1];
    memcpy(words, &value, sizeof value);
    struct integer number = {words, top_bit(value) / 32 + 1};
    for (int left = fives; left > 0; left -= MOST_FIVES)
        multiply(&number, power_of_5(min(left, MOST_FIVES)));
    for (int left = twos; left > 0; left -= MOST_TWOS)
        multiply(&number, 1U << min(left, MOST_TWOS));
    uint32_t lost = 0;
    for (int left = -twos; left > 0; left -= MOST_TWOS)
        lost |= divide(&number, 1U << min(left, MOST_TWOS));
    for (int left = -fives; left > 0; left -= MOST_FIVES)
        lost |= divide(&number, power_of_5(min(left, MOST_FIVES)));
    *is_inexact = lost != 0;
    memcpy(&value, words, sizeof value);
    return value;
}

/* Printing */

/* The analyzer cannot tell that scaling leaves more digits than are kept. */
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult)

/* Writes the digits of a number that is not 0 so that they stop at `end`, and returns the first. */
static char *write_digits(uint128 value, char *end)
{
    uint32_t words[4];
    memcpy(words, &value, sizeof value);
    for (struct integer number = {words, top_bit(value) / 32 + 1}; number.count > 0;)
        *--end = (char)('0' + divide(&number, 10));
    return end;
}

static bool rounds_up(const char *digits, int kept, const char *end, bool is_inexact)
{
    for (const char *digit = digits + kept + 1; digit < end; digit++)
        is_inexact |= *digit != '0';
    bool is_odd = kept > 0 && digits[kept - 1] % 2;
    return digits[kept] > '5' || (digits[kept] == '5' && (is_inexact || is_odd));
}

/*
 * Returns how many digits it wrote, at most `limit`; the caller takes the rest to be zeros. If
 * `is_fixed`, none is more than `decimals` places after the point. fcvt's may be negative, and then
 * it needs at least one digit.
 */
static int to_decimal(uint128 bits, struct format format, struct dtoa *result, int limit,
                      bool is_fixed, int decimals)
{
    uint128 one = (uint128)1 << format.fraction_bits;
    uint128 significand = bits & (one - 1);
    int sign_and_field = (int)(bits >> format.fraction_bits);
    int field = sign_and_field & special_field(format);
    result->flags = sign_and_field == field ? 0 : MINUS;
    result->exponent = 0;
    if (field == special_field(format)) {
        result->flags |= significand ? NOT_A_NUMBER : INFINITE;
        return 0;
    }
    if (field == 0 && significand == 0) {
        result->flags |= ZERO;
        result->digits[0] = '0';
        return 1;
    }
    significand |= field ? one : 0;
    int twos = least_exponent(format) + max(field - 1, 0);

    /* The first digit's exponent is this or one more. The factor is log10(2) * 2^32. */
    int estimate = (int)((top_bit(significand) + twos) * INT64_C(1292913986) >> 32);
    int count = limit = min(limit, MAX_DIGITS);
    if (is_fixed)
        count = min(limit, max(1, min(decimals, INT16_MAX) + estimate + 2));
    int tens = count - estimate;
    bool is_inexact;
    char text[MAX_DIGITS + 2];
    char *end = text + sizeof text;
    char *digits = write_digits(scale(significand, twos + tens, tens, &is_inexact), end);
    result->exponent = (int)(end - digits) - 1 - tens;

    if (is_fixed)
        count = min(limit, min(decimals, INT16_MAX) + result->exponent + 1);
    if (decimals < 0)
        count = max(count, 1);
    if (count < 0)
        return 0;
    if (rounds_up(digits, count, end, is_inexact)) {
        int last = count - 1;
        for (; last >= 0 && digits[last] == '9'; last--)
            digits[last] = '0';
        if (last >= 0) {
            digits[last]++;
        } else {
            digits[count] = '0';
            digits[0] = '1';
            result->exponent++;
            count = min(limit, count + (decimals >= 0));
        }
    }
    memcpy(result->digits, digits, (size_t)count);
    return count;
}
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult)

int __dtoa_engine(double value, struct dtoa *result, int limit, bool is_fixed, int decimals)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof value);
    return to_decimal(bits, FORMAT(DBL), result, limit, is_fixed, decimals);
}

int __ldtoa_engine(long double value, struct dtoa *result, int limit, bool is_fixed, int decimals)
{
    uint128 bits;
    memcpy(&bits, &value, sizeof value);
    return to_decimal(bits, FORMAT(LDBL), result, limit, is_fixed, decimals);
}

/* Parsing */

/* Stores digits * 10^tens in the `size` bytes at `result`. `digits` is not 0. */
static void from_decimal(uint128 digits, int tens, struct format format, void *result, size_t size)
{
    /* Beyond these every format holds infinity or 0. */
    tens = max(min(tens, LDBL_MAX_10_EXP + 1), LDBL_MIN_10_EXP - 2 * DECIMAL_DIG - 8);
    /* The top bit's exponent is this or one more. The factor is log2(10) * 2^32. */
    int estimate = top_bit(digits) + (int)(tens * INT64_C(14267572527) >> 32);
    /* Keep one bit below the last that the format holds. */
    int unit = max(estimate - format.fraction_bits, least_exponent(format));
    bool is_inexact;
    uint128 halves = scale(digits, tens - unit + 1, tens, &is_inexact);
    if (halves >> (format.fraction_bits + 2)) {
        is_inexact |= halves & 1;
        halves >>= 1;
        unit++;
    }
    uint128 bits = (halves >> 1) + ((halves & 1) && (is_inexact || (halves & 2)));
    /* A normal number's top bit, and any carry, add to the exponent field. */
    bits += (uint128)(unit - least_exponent(format)) << format.fraction_bits;
    uint128 infinity = (uint128)special_field(format) << format.fraction_bits;
    memcpy(result, bits < infinity ? &bits : &infinity, size);
}

#define PARSER(name, type, prefix) \
    type name(uint128 digits, int tens) \
    { \
        type result; \
        from_decimal(digits, tens, FORMAT(prefix), &result, sizeof result); \
        return result; \
    }

PARSER(__atof_engine, float, FLT)
PARSER(__atod_engine, double, DBL)
PARSER(__atold_engine, long double, LDBL)
