/* every_character.m: prints checksums of what Foundation says of each code point, for a test. */
#import <Foundation/Foundation.h>

enum { BLOCK = 4096, MOST_UNITS = 11 };

/* Adler-32. */
static uint32_t checksum(const void *bytes, size_t size)
{
    uint64_t low = 1, high = 0;
    for (const uint8_t *byte = bytes; size > 0; size--)
        high += low += *byte++;
    return (uint32_t)(high % 65521 << 16 | low % 65521);
}

static unichar units[BLOCK * MOST_UNITS];

/* The pattern once for each of `count` characters from `first`, which stand for its question marks.
 */
static NSString *expanded(const unichar *pattern, uint32_t first, uint32_t count)
{
    unichar *next = units;
    for (uint32_t character = first; character < first + count; character++) {
        for (const unichar *unit = pattern; *unit; unit++) {
            if (*unit == '?' && character > 0xffff) {
                *next++ = (unichar)(0xd7c0 + (character >> 10));
                *next++ = 0xdc00 + (character & 0x3ff);
            } else {
                *next++ = *unit == '?' ? (unichar)character : *unit;
            }
        }
    }
    return [NSString stringWithCharacters:units length:(NSUInteger)(next - units)];
}

static void print_string(const char *name, uint32_t first, NSString *string)
{
    [string getCharacters:units range:NSMakeRange(0, string.length)];
    printf("%s %x %x\n", name, first, checksum(units, string.length * sizeof *units));
}

static void print_block(uint32_t first)
{
    NSString *spaced = expanded(u"? ", first, BLOCK);
    print_string("upper", first, spaced.uppercaseString);
    print_string("lower", first, spaced.lowercaseString);
    print_string("ignorable", first, expanded(u"A?Σ ", first, BLOCK).lowercaseString);
    print_string("cased", first, expanded(u"?Σ ", first, BLOCK).lowercaseString);

    NSCharacterSet *spaces = NSCharacterSet.whitespaceCharacterSet;
    NSCharacterSet *newlines = NSCharacterSet.newlineCharacterSet;
    NSCharacterSet *both = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    static uint8_t sets[BLOCK], orders[BLOCK];
    NSString *previous = first > 0 ? expanded(u"?", first - 1, 1) : @"";
    for (uint32_t i = 0; i < BLOCK; i++) {
        sets[i] = [spaces longCharacterIsMember:first + i] |
                  [newlines longCharacterIsMember:first + i] << 1 |
                  [both longCharacterIsMember:first + i] << 2;
        NSString *string = expanded(u"?", first + i, 1);
        orders[i] = (uint8_t)(1 + [previous caseInsensitiveCompare:string]);
        previous = string;
    }
    printf("sets %x %x\n", first, checksum(sets, BLOCK));
    printf("order %x %x\n", first, checksum(orders, BLOCK));
}

/* The test defines these: each character that folds, then what it folds to. NULL ends them. */
extern const char *const foldings[];

int main(void)
{
    for (uint32_t first = 0; first <= 0x10ffff; first += BLOCK) {
        @autoreleasepool {
            print_block(first);
        }
    }
    unsigned same = 0;
    for (const char *const *pair = foldings; *pair; pair += 2)
        same += [@(pair[0]) caseInsensitiveCompare:@(pair[1])] == NSOrderedSame;
    printf("folded 0 %x\n", same);
}
