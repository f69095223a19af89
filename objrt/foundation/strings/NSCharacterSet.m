/* NSCharacterSet.m: character sets, and the string methods that can only be used with one. */
#include "string_storage.h"

#include <Foundation/NSCharacterSet.h>

DECLARE_CLASS(NSCharacterSet);

#define SPACES \
    "\t \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f" \
    "\u205f\u3000"
#define NEWLINES "\n\v\f\r\xc2\x85\u2028\u2029"
#define SPACE_BITS (1ULL << '\t' | 1ULL << ' ')
#define NEWLINE_BITS (1ULL << '\n' | 1ULL << '\v' | 1ULL << '\f' | 1ULL << '\r')

struct members {
    uint64_t ascii[2];
    /* Every member, searched only for characters beyond ASCII. */
    struct text all;
    BOOL is_inverted;
};

/* The standard sets are constants in flash. */
struct constant_set {
    void *isa;
    struct members members;
};
#define CONSTANT_SET(bits, text) \
    { \
        NSCharacterSet_class, { {bits, 0}, {text, sizeof(text) - 1}, NO } \
    }

static const struct constant_set spaces = CONSTANT_SET(SPACE_BITS, SPACES);
static const struct constant_set newlines = CONSTANT_SET(NEWLINE_BITS, NEWLINES);
static const struct constant_set spaces_and_newlines =
    CONSTANT_SET(SPACE_BITS | NEWLINE_BITS, SPACES NEWLINES);

@interface NSCharacterSet () {
  @package
    struct members _members;
}
@end

static BOOL contains(NSCharacterSet *set, uint32_t character)
{
    const struct members *members = &set->_members;
    BOOL is_listed = character < 0x80 && members->ascii[character / 64] >> character % 64 & 1;
    if (character >= 0x80)
        for (struct text rest = members->all; rest.size > 0 && !is_listed;)
            is_listed = text_take(&rest) == character;
    return is_listed != members->is_inverted;
}

static NSCharacterSet *create_set(struct text text, BOOL is_inverted)
{
    NSCharacterSet *set = create_instance(CLASS(NSCharacterSet), text.size);
    struct members *members = &set->_members;
    char *copy = object_getIndexedIvars(set);
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = copy[i] = text.bytes[i];
        if (byte < 0x80)
            members->ascii[byte / 64] |= 1ULL << byte % 64;
    }
    members->all = (struct text){copy, text.size};
    members->is_inverted = is_inverted;
    return set;
}

/* The text from its first character whose membership is `is_member`; empty if there is none. */
static struct text skip_until(struct text text, NSCharacterSet *set, BOOL is_member)
{
    for (struct text rest = text; rest.size > 0 && contains(set, text_take(&rest)) != is_member;)
        text = rest;
    return text;
}

/* Whether the sets agree on every character that the first lists. */
static BOOL agree_on_listed(NSCharacterSet *first, NSCharacterSet *second)
{
    for (struct text rest = first->_members.all; rest.size > 0;)
        if (contains(second, text_take(&rest)) == first->_members.is_inverted)
            return NO;
    return YES;
}

@implementation NSCharacterSet

+ (NSCharacterSet *)whitespaceCharacterSet
{
    return (id)&spaces;
}

+ (NSCharacterSet *)newlineCharacterSet
{
    return (id)&newlines;
}

+ (NSCharacterSet *)whitespaceAndNewlineCharacterSet
{
    return (id)&spaces_and_newlines;
}

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string
{
    return autoreleased(create_set(argument_text(THIS_CALL, string), NO));
}

- (id)copyWithZone:(UNUSED NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)hash
{
    return _members.ascii[0] ^ _members.ascii[1];
}

- (BOOL)isEqual:(id)object
{
    NSCharacterSet *other = object;
    return is_instance_of(other, CLASS(NSCharacterSet)) &&
           _members.is_inverted == other->_members.is_inverted && agree_on_listed(self, other) &&
           agree_on_listed(other, self);
}

- (NSCharacterSet *)invertedSet
{
    return autoreleased(create_set(_members.all, !_members.is_inverted));
}

- (BOOL)characterIsMember:(unichar)character
{
    return contains(self, character);
}

- (BOOL)longCharacterIsMember:(uint32_t)character
{
    return contains(self, character);
}

@end

@implementation NSString (ObjrtCharacterSet)

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set
{
    check_class(THIS_CALL, set, CLASS(NSCharacterSet));
    struct text text = skip_until(string_text(self), set, NO);
    while (text.size > 0) {
        const char *start = previous_character(text.bytes, text_end(text));
        struct text last = text_between(start, text_end(text));
        if (!contains(set, text_take(&last)))
            break;
        text = text_between(text.bytes, start);
    }
    return string_result(text);
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
{
    check_class(THIS_CALL, set, CLASS(NSCharacterSet));
    struct text found = skip_until(string_text(self), set, YES);
    if (found.size == 0)
        return NSMakeRange(NSNotFound, 0);
    size_t index = objrt_text_units(text_between(stored(self)->bytes, found.bytes));
    return NSMakeRange(index, text_take(&found) < FIRST_PAIRED_CHARACTER ? 1 : 2);
}

@end
