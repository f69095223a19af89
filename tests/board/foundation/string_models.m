/* string_models.m: long strings and large character sets, beside plain C arrays. */
#include "checks.h"

enum { ROOM = 900 };

struct units {
    unichar at[ROOM];
    size_t count;
};

static void fill_at_random(unichar *units, size_t count, uint32_t *seed)
{
    static const unichar alphabet[] = {'a', 'b', 0xe9, 0x20ac, 0xd83d, 0xde00};
    for (size_t i = 0; i < count; i++)
        units[i] = alphabet[random_below(seed, 6)];
}

static bool reads_as(NSString *string, const struct units *model, uint32_t *seed, int reads)
{
    for (; model->count > 0 && reads > 0; reads--) {
        size_t index = random_below(seed, (unsigned)model->count);
        if (!CHECK_EQ([string characterAtIndex:index], model -> at[index]))
            return false;
    }
    return CHECK_EQ(string.length, model->count);
}

/* Each kind of change treats the string's index differently. */
static void change(NSMutableString *string, struct units *model, unsigned kind, uint32_t *seed)
{
    unichar added[100];
    size_t count = random_below(seed, 100),
           location = random_below(seed, (unsigned)model->count + 1);
    NSRange range =
        NSMakeRange(location, MIN((size_t)random_below(seed, 100), model->count - location));
    fill_at_random(added, count, seed);
    if (kind == 0) {
        range = NSMakeRange(model->count, 0);
    } else if (kind == 1) {
        range.location = count = 0;
    } else if (kind == 2) {
        /* Reversed, it mostly has the same size. */
        for (count = 0; count < range.length; count++)
            added[count] = model->at[NSMaxRange(range) - 1 - count];
    } else if (kind == 3) {
        range = NSMakeRange(0, 0);
    }
    count = MIN(count, ROOM - model->count + range.length);
    [string replaceCharactersInRange:range
                          withString:[NSString stringWithCharacters:added length:count]];
    memmove(model->at + range.location + count, model->at + NSMaxRange(range),
            (model->count - NSMaxRange(range)) * sizeof(unichar));
    memcpy(model->at + range.location, added, count * sizeof(unichar));
    model->count += count - range.length;
}

FOUNDATION_TEST(long_strings_follow_their_model)
{
    uint32_t seed = 19;
    struct units model = {.count = 0};
    NSMutableString *string = [NSMutableString new];
    for (unsigned step = 0; step < 900; step++) {
        @autoreleasepool {
            /* A third of the time it is only a queue. */
            change(string, &model, random_below(&seed, step / 100 % 3 == 1 ? 2 : 5), &seed);
            if (!reads_as(string, &model, &seed, 4))
                return;
            if (step % 30 == 0) {
                NSString *rebuilt = [[NSString alloc] initWithCharacters:model.at
                                                                  length:model.count];
                CHECK_STR(string.UTF8String, rebuilt.UTF8String);
                reads_as(rebuilt, &model, &seed, 20);
                reads_as([string copy], &model, &seed, 20);
            }
        }
    }
}

FOUNDATION_TEST(character_sets_follow_their_model)
{
    enum { SPAN = 6000, FIRST = 100 };
    uint32_t seed = 23;
    for (unsigned count = 0; count < 4000; count = 3 * count + 1) {
        bool model[SPAN] = {false};
        NSMutableString *members = [NSMutableString new], *sorted = [NSMutableString new];
        /* The largest set is one long run, placed out of order. */
        for (unsigned i = 0; i < count; i++) {
            unichar member =
                FIRST + (count > 3000 ? i * 7 % count : random_below(&seed, SPAN - FIRST));
            model[member] = true;
            [members appendString:[NSString stringWithCharacters:&member length:1]];
        }
        NSCharacterSet *set = [NSCharacterSet characterSetWithCharactersInString:members];
        NSCharacterSet *inverted = set.invertedSet;
        for (unichar each = 0; each < (unichar)SPAN; each++) {
            if (!CHECK_EQ([set characterIsMember:each], model[each]) ||
                !CHECK_EQ([inverted longCharacterIsMember:each], !model[each]))
                return;
            if (model[each])
                [sorted appendString:[NSString stringWithCharacters:&each length:1]];
        }
        NSCharacterSet *same = [NSCharacterSet characterSetWithCharactersInString:sorted];
        CHECK([same isEqual:inverted.invertedSet] && same.hash == set.hash);
    }
    CHECK(![[NSCharacterSet new] characterIsMember:0xe9]);
    CHECK_SAME(NSCharacterSet.newlineCharacterSet,
               [NSCharacterSet characterSetWithCharactersInString:@"\u2029\u2028\xc2\x85\r\f\v\n"]);
}
