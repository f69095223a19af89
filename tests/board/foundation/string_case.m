/* string_case.m: letter case, and searches and comparisons that ignore it. */
#include "checks.h"

static const NSStringCompareOptions IGNORING = NSCaseInsensitiveSearch;

FOUNDATION_TEST(case_changes_in_every_script)
{
    CHECK_TEXT(@"ǆ ơ ḁ ա ⓐ 𐐨 ﬃ ŉ ᾳ".uppercaseString, "Ǆ Ơ Ḁ Ա Ⓐ 𐐀 FFI ʼN ΑΙ");
    CHECK_TEXT(@"ǅ Ơ ẞ Ա 𐐀 İ \u212a".lowercaseString, "ǆ ơ ß ա 𐐨 i\u0307 k");
    CHECK_TEXT(@"Σ ΑΣ. Α'Σ ΑΣ'Α Α\u0301Σ\u0301 1Σ".lowercaseString,
               "σ ας. α'ς ασ'α α\u0301ς\u0301 1σ");
}

FOUNDATION_TEST(ignoring_case_folds_fully)
{
    CHECK_EQ([@"Maß" caseInsensitiveCompare:@"MASS"], NSOrderedSame);
    CHECK_EQ([@"Maß" caseInsensitiveCompare:@"MAS"], NSOrderedDescending);
    CHECK_EQ([@"𐐀ς" caseInsensitiveCompare:@"𐐨Σ"], NSOrderedSame);
    CHECK_EQ([@"ı" caseInsensitiveCompare:@"I"], NSOrderedDescending);
    CHECK_EQ([@"ß9" compare:@"SS10" options:IGNORING | NSNumericSearch], NSOrderedAscending);

    CHECK_RANGE([@"ein Maß" rangeOfString:@"MASS" options:IGNORING], 4, 3);
    CHECK_RANGE([@"office" rangeOfString:@"ﬃ" options:IGNORING | NSBackwardsSearch], 1, 3);
    CHECK_RANGE([@"Maß" rangeOfString:@"MAS" options:IGNORING], NSNotFound, 0);
    CHECK_TEXT([@"ß SS ẞs" stringByReplacingOccurrencesOfString:@"ss"
                                                     withString:@"-"
                                                        options:IGNORING
                                                          range:NSMakeRange(0, 7)],
               "- - -s");
}

/* The model works on lists of these letters. Each has its folding as one byte for each unit. */
static const struct letter {
    __unsafe_unretained NSString *text;
    const char *folded;
} letters[] = {{@"s", "s"}, {@"S", "s"},  {@"ß", "ss"}, {@"f", "f"}, {@"ﬃ", "ffi"},
               {@"I", "i"}, {@"ﬀ", "ff"}, {@"𐐀", "yz"}, {@"𐐨", "yz"}};

enum { MOST = 24 };

struct word {
    unsigned at[MOST], count;
};

static struct word random_word(uint32_t *seed, unsigned longest, unsigned alphabet)
{
    struct word word = {.count = 1 + random_below(seed, longest)};
    for (unsigned i = 0; i < word.count; i++)
        word.at[i] = random_below(seed, alphabet);
    return word;
}

static NSString *string_of(const struct word *word, unsigned start, unsigned end)
{
    NSMutableString *string = [NSMutableString new];
    for (unsigned i = start; i < end; i++)
        [string appendString:letters[word->at[i]].text];
    return string;
}

/* Bytes that are equal exactly if the letters match. */
static char *key_of(char *key, const struct word *word, unsigned start, unsigned end, bool fold)
{
    char *next = key;
    for (unsigned i = start; i < end; i++)
        for (const char *byte = fold ? letters[word->at[i]].folded : "0"; *byte; byte++)
            *next++ = (char)(*byte + (fold ? 0 : word->at[i]));
    *next = '\0';
    return key;
}

/* Tries every run of whole letters. */
static NSRange model_search(const struct word *text, const struct word *target,
                            NSStringCompareOptions options)
{
    char sought[3 * MOST + 1], tried[3 * MOST + 1];
    bool backwards = options & NSBackwardsSearch;
    key_of(sought, target, 0, target->count, options & IGNORING);
    for (unsigned i = 0; i < text->count; i++) {
        unsigned start = backwards ? text->count - 1 - i : i;
        for (unsigned end = start + 1; end <= text->count; end++) {
            if (options & NSAnchoredSearch && (backwards ? end < text->count : start > 0))
                continue;
            if (strcmp(sought, key_of(tried, text, start, end, options & IGNORING)) == 0)
                return NSMakeRange(string_of(text, 0, start).length,
                                   string_of(text, start, end).length);
        }
    }
    return NSMakeRange(NSNotFound, 0);
}

FOUNDATION_TEST(searches_and_comparisons_follow_their_model)
{
    uint32_t seed = 17;
    unsigned found = 0;
    for (unsigned round = 0; round < 400; round++) {
        @autoreleasepool {
            unsigned alphabet = 2 + random_below(&seed, 8);
            struct word text = random_word(&seed, MOST, alphabet);
            struct word target = random_word(&seed, 5, alphabet);
            if (round % 5 == 0) {
                unsigned start = random_below(&seed, text.count);
                target.count = 1 + random_below(&seed, text.count - start);
                memcpy(target.at, text.at + start, target.count * sizeof *target.at);
            }
            NSStringCompareOptions options = (round & 1 ? IGNORING : 0) |
                                             (round & 2 ? NSBackwardsSearch : 0) |
                                             (round % 16 >= 12 ? NSAnchoredSearch : 0);
            NSString *whole = string_of(&text, 0, text.count);
            NSString *part = string_of(&target, 0, target.count);
            NSRange expected = model_search(&text, &target, options);
            found += expected.length > 0;
            if (!CHECK(NSEqualRanges([whole rangeOfString:part options:options], expected)))
                return;

            char a[3 * MOST + 1], b[3 * MOST + 1];
            int order = strcmp(key_of(a, &text, 0, text.count, true),
                               key_of(b, &target, 0, target.count, true));
            CHECK_EQ([whole caseInsensitiveCompare:part], (order > 0) - (order < 0));
        }
    }
    CHECK(found > 100 && found < 300);
}
