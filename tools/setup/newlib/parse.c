/*
 * parse.c: reads long doubles and floats for newlib, with its parser for any binary format.
 *
 * It is built into newlib in place of strtorx.c, which makes x86's long double on every CPU.
 */
#include <float.h>
#include <stdint.h>
#include <string.h>

typedef unsigned __int128 uint128;

extern struct __locale_t __global_locale;
struct _reent *__getreent(void);

/* These repeat newlib's gdtoa.h. The exponents are those of a number's last bit. */
enum { NORMAL = 1, SUBNORMAL = 2, INFINITE = 3, NOT_A_NUMBER = 4, NAN_WITH_BITS = 5 };
enum { KIND_MASK = 0xf, NEGATIVE = 0x100, TO_NEAREST = 1 };
struct format {
    int bits, min_exponent, max_exponent, rounding, has_no_subnormals;
};
int _strtodg_l(struct _reent *state, const char *text, char **end, struct format *format,
               int32_t *exponent, uint32_t *words, struct __locale_t *locale);

#define FORMAT(prefix) \
    ((struct format){prefix##_MANT_DIG, prefix##_MIN_EXP - prefix##_MANT_DIG, \
                     prefix##_MAX_EXP - prefix##_MANT_DIG, TO_NEAREST, 0})

/* Stores the number in the `size` bytes at `result`. */
static int parse(struct _reent *state, const char *text, char **end, struct __locale_t *locale,
                 struct format format, void *result, size_t size)
{
    uint32_t words[4] = {0};
    int32_t exponent;
    int status = _strtodg_l(state, text, end, &format, &exponent, words, locale);
    uint128 one = (uint128)1 << (format.bits - 1);
    uint128 infinity = one * (unsigned)(format.max_exponent - format.min_exponent + 2);
    uint128 bits;
    memcpy(&bits, words, sizeof bits);
    switch (status & KIND_MASK) {
    case NORMAL:
        /* The top bit adds 1 to the exponent field. */
        bits += one * (unsigned)(exponent - format.min_exponent);
        break;
    case SUBNORMAL:
        break;
    case INFINITE:
        bits = infinity;
        break;
    case NOT_A_NUMBER:
    case NAN_WITH_BITS:
        bits = infinity | one >> 1;
        break;
    default:
        bits = 0;
    }
    if (status & NEGATIVE)
        bits |= (uint128)1 << (8 * size - 1);
    memcpy(result, &bits, size);
    return status;
}

/* strtold asks for rounding towards zero, whatever the mode, so `rounding` is not used. */
int _strtorx_l(struct _reent *state, const char *text, char **end, int rounding, void *result,
               struct __locale_t *locale)
{
    (void)rounding;
    return parse(state, text, end, locale, FORMAT(LDBL), result, sizeof(long double));
}

/* `value` was read from `text`. If it may lie midway between two floats, only the text can tell. */
float __round_to_float(double value, const char *text)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    float result = (float)value;
    if (result != value && bits % (UINT64_C(1) << (DBL_MANT_DIG - FLT_MANT_DIG - 1)) == 0)
        parse(__getreent(), text, NULL, &__global_locale, FORMAT(FLT), &result, sizeof result);
    return result;
}
