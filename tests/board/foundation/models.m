/* models.m: seeded random changes to strings, collections and data, beside plain C ones. */
#include "checks.h"

enum { ROOM = 160 };

static NSRange random_range(uint32_t *seed, size_t count, unsigned longest)
{
    size_t location = random_below(seed, (unsigned)count + 1);
    return NSMakeRange(location, MIN(random_below(seed, longest + 1), count - location));
}

struct units {
    unichar at[ROOM];
    size_t count;
};

static NSString *string_of(const unichar *units, size_t count)
{
    return [NSString stringWithCharacters:units length:count];
}

static int order_units(const unichar *a, size_t a_count, const unichar *b, size_t b_count)
{
    for (size_t i = 0; i < a_count && i < b_count; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return (a_count > b_count) - (a_count < b_count);
}

static BOOL check_reading(NSString *string, const struct units *model, uint32_t *seed)
{
    NSString *rebuilt = string_of(model->at, model->count);
    if (!CHECK_EQ(string.length, model->count) || !CHECK_SAME(string, rebuilt))
        return NO;
    NSRange a = random_range(seed, model->count, 40);
    NSRange b = random_range(seed, model->count, 3);
    unichar got[40];
    [string getCharacters:got range:a];
    CHECK(memcmp(got, model->at + a.location, a.length * sizeof *got) == 0);
    NSString *first = [string substringWithRange:a];
    NSString *second = [rebuilt substringWithRange:b];
    CHECK_SAME(first, string_of(model->at + a.location, a.length));
    CHECK_EQ([first compare:second],
             order_units(model->at + a.location, a.length, model->at + b.location, b.length));
    for (size_t i = b.location; i < NSMaxRange(b); i++)
        CHECK_EQ([string characterAtIndex:i], model -> at[i]);

    const unichar sought[] = {'a', 0xe9};
    NSUInteger first_match = NSNotFound, last_match = NSNotFound;
    for (size_t i = a.location; i + 2 <= NSMaxRange(a); i++)
        if (memcmp(model->at + i, sought, sizeof sought) == 0)
            first_match = MIN(first_match, last_match = i);
    CHECK_EQ([string rangeOfString:@"aé" options:0 range:a].location, first_match);
    return CHECK_EQ([string rangeOfString:@"aé" options:NSBackwardsSearch range:a].location,
                    last_match);
}

FOUNDATION_TEST(string_follows_its_model)
{
    /* The halves of a surrogate pair are placed singly, so they keep meeting and parting. */
    static const unichar alphabet[] = {'a', 0, 0xe9, 0xffe0, 0xd83d, 0xde00};
    uint32_t seed = 7;
    struct units model = {.count = 0};
    NSMutableString *string = [NSMutableString string];
    for (int step = 0; step < 1500; step++) {
        @autoreleasepool {
            NSRange range = random_range(&seed, model.count, step % 300 == 299 ? ROOM : 4);
            unichar added[6];
            size_t count = MIN((size_t)random_below(&seed, 7), ROOM - model.count + range.length);
            for (size_t i = 0; i < count; i++)
                added[i] = alphabet[random_below(&seed, step < 100 ? 2 : 6)];
            NSString *text = string_of(added, count);
            NSString *derived = [string stringByReplacingCharactersInRange:range withString:text];
            if (step % 2 == 0 && range.length == 0) {
                range.location = model.count;
                derived = [string stringByAppendingString:text];
                [string appendString:text];
            } else {
                [string replaceCharactersInRange:range withString:text];
            }

            memmove(model.at + range.location + count, model.at + NSMaxRange(range),
                    (model.count - NSMaxRange(range)) * sizeof(unichar));
            memcpy(model.at + range.location, added, count * sizeof(unichar));
            model.count += count - range.length;
            if (!CHECK_SAME(derived, string) || !check_reading(string, &model, &seed))
                return;
        }
    }
}

struct numbers {
    long at[ROOM];
    size_t count;
};

static void model_remove(struct numbers *model, NSRange range)
{
    memmove(model->at + range.location, model->at + NSMaxRange(range),
            (model->count - NSMaxRange(range)) * sizeof(long));
    model->count -= range.length;
}

static void change_array(NSMutableArray *array, struct numbers *model, BOOL growing, uint32_t *seed)
{
    long number = random_below(seed, 200);
    size_t places[] = {0, model->count, random_below(seed, (unsigned)model->count + 1)};
    size_t index = places[random_below(seed, 3)];
    size_t existing = index - (index == model->count);
    unsigned choice = random_below(seed, growing ? 14 : 7);
    if (model->count == 0 || (choice >= 5 && model->count < ROOM)) {
        if (index == model->count && number % 2)
            array[index] = colliding(number);
        else
            [array insertObject:colliding(number) atIndex:index];
        memmove(model->at + index + 1, model->at + index, (model->count++ - index) * sizeof(long));
        model->at[index] = number;
    } else if (choice == 0) {
        array[existing] = colliding(model->at[existing] = number);
    } else if (choice == 1) {
        NSRange range = random_range(seed, model->count, 4);
        [array removeObjectsInRange:range];
        model_remove(model, range);
    } else if (choice == 2) {
        [array removeObject:colliding(number)];
        for (size_t i = model->count; i-- > 0;)
            if (model->at[i] == number)
                model_remove(model, NSMakeRange(i, 1));
    } else {
        [array removeObjectAtIndex:existing];
        model_remove(model, NSMakeRange(existing, 1));
    }
}

FOUNDATION_TEST(array_follows_its_model)
{
    uint32_t seed = 11;
    long before = counted_live();
    struct numbers model = {.count = 0};
    NSMutableArray *array = [NSMutableArray array];
    for (int step = 0; step < 2400; step++) {
        @autoreleasepool {
            change_array(array, &model, step / 400 % 2 == 0, &seed);
            size_t index = 0;
            for (Colliding *item in array) {
                if (!CHECK(index < model.count && item.number == model.at[index]))
                    return;
                index++;
            }
            CHECK_EQ(index, model.count);
        }
        if (!CHECK_EQ(array.count, model.count) || !CHECK_EQ(counted_live() - before, model.count))
            return;
    }
}

FOUNDATION_TEST(dictionary_follows_its_model)
{
    uint32_t seed = 13;
    long before = counted_live();
    long model[ROOM] = {0}; /* each key's value, or 0 */
    size_t count = 0;
    NSMutableDictionary<Colliding *, Colliding *> *dictionary = [NSMutableDictionary new];
    for (long step = 1; step <= 3000; step++) {
        @autoreleasepool {
            long key = random_below(&seed, ROOM);
            long value = random_below(&seed, 10) < (step / 500 % 2 ? 1 : 8) ? step : 0;
            dictionary[colliding(key)] = value ? colliding(value) : nil;
            count += (size_t)(value != 0) - (model[key] != 0);
            model[key] = value;
            if (step % 700 == 0)
                dictionary = [[dictionary copy] mutableCopy];
            if (step % 50 == 0) {
                for (long each = 0; each < ROOM; each++)
                    if (!CHECK_EQ(dictionary[colliding(each)].number, model[each]))
                        return;
                for (Colliding *each in dictionary)
                    CHECK(model[each.number] != 0);
            }
        }
        if (!CHECK_EQ(dictionary.count, count) || !CHECK_EQ(counted_live() - before, 2 * count))
            return;
    }
}

FOUNDATION_TEST(data_follows_its_model)
{
    uint32_t seed = 19;
    char model[ROOM], added[12];
    size_t length = 0;
    NSMutableData *data = [NSMutableData new];
    for (int step = 0; step < 3000; step++) {
        NSRange range = random_range(&seed, length, step / 300 % 2 ? 4 : 16);
        if (step % 3 != 0) /* at one end or the other */
            range.location = step % 3 == 1 ? 0 : length - range.length;
        size_t count = MIN((size_t)random_below(&seed, sizeof added), ROOM - length + range.length);
        for (size_t i = 0; i < count; i++)
            added[i] = (char)random_below(&seed, 256);
        [data replaceBytesInRange:range withBytes:added length:count];

        memmove(model + range.location + count, model + NSMaxRange(range),
                length - NSMaxRange(range));
        memcpy(model + range.location, added, count);
        length += count - range.length;
        if (!CHECK_SAME(data, [NSData dataWithBytes:model length:length]))
            return;
    }
}
