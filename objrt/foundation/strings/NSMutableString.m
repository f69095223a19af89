/* NSMutableString.m: changes a string in place; every change is the replacement of a range. */
#include "string_storage.h"

@interface NSMutableString () {
  @package
    /* 0 while the block is the one that the string began with, which has no room to spare. */
    size_t _capacity;
}
@end

static inline void reserve(NSMutableString *string, size_t size)
{
    size_t capacity = MAX(string->_capacity, (size_t)stored(string)->size);
    if (size > capacity) {
        capacity = MAX(size, MIN(grown_capacity(capacity, size), (size_t)STRING_MAX_SIZE));
        objrt_string_reallocate(string, capacity);
    }
    string->_capacity = capacity;
}

/* Replaces `old`, the whole characters of `range`, with text that lies outside the string. */
static inline void splice(NSMutableString *string, NSRange range, struct text old, struct text text,
                          size_t units)
{
    if (old.size == 0 && text.size == 0)
        return;
    size_t offset = (size_t)(old.bytes - stored(string)->bytes);
    size_t after = stored(string)->size - offset - old.size;
    size_t size = offset + text.size + after;
    reserve(string, size);

    char *gap = stored(string)->bytes + offset;
    if (after > 0)
        memmove(gap + text.size, gap + old.size, after);
    if (offset < stored(string)->size)
        objrt_string_changed_at(string,
                                (struct text_place){(uint32_t)range.location, (uint32_t)offset});
    memcpy(gap, text.bytes, text.size);
    stored(string)->bytes[size] = '\0';
    stored(string)->size = (uint32_t)size;
    stored(string)->length_plus_one += (uint32_t)(units - range.length);
}

/* A surrogate next to the range may lose its partner or gain one, so it is replaced too. */
static void replace_with_neighbours(NSMutableString *string, NSRange range, struct text text)
{
    size_t length = string_length(string);
    unichar before = range.location > 0 ? objrt_string_unit(string, length, range.location - 1) : 0;
    unichar after =
        NSMaxRange(range) < length ? objrt_string_unit(string, length, NSMaxRange(range)) : 0;
    SCOPED_BUFFER(buffer);
    if (is_high_surrogate(before)) {
        objrt_text_append_character(&buffer, before);
        range = NSMakeRange(range.location - 1, range.length + 1);
    }
    objrt_text_append(&buffer, text);
    if (is_low_surrogate(after)) {
        objrt_text_append_character(&buffer, after);
        range.length++;
    }
    text = text_of_buffer(&buffer);
    splice(string, range, objrt_string_slice(string, range).whole, text, objrt_text_units(text));
}

void objrt_string_replace(NSMutableString *string, NSRange range, struct text text)
{
    struct slice slice = objrt_string_slice(string, range);
    struct text rest = text_between(text_end(slice.whole), text_end(string_text(string)));
    /* If the range ends inside a pair, even an empty range, that pair starts the rest. */
    BOOL may_split = slice.leading_half || units_of_byte(*rest.bytes) > 1;
    if (may_split || may_start_with_surrogate(text) || may_start_with_surrogate(rest) ||
        text.bytes == stored(string)->bytes)
        replace_with_neighbours(string, range, text);
    else
        splice(string, range, slice.whole, text, objrt_text_units(text));
}

static void replace(struct call call, NSRange range, struct text text)
{
    check_range(call, range, string_length(call.receiver));
    objrt_string_replace(call.receiver, range, text);
}

@implementation NSMutableString

+ (instancetype)stringWithCapacity:(NSUInteger)capacity
{
    return autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    self = [self init];
    _capacity = MIN(capacity, MAX_CAPACITY_HINT);
    if (_capacity > 0)
        objrt_string_reallocate(self, _capacity);
    return self;
}

- (id)copyWithZone:(UNUSED NSZone *)zone
{
    return objrt_string_create(string_text(self));
}

/* A copy, which stays valid when the string changes. */
- (const char *)UTF8String
{
    NSString *copy = [objrt_string_create(string_text(self)) autorelease];
    return stored(copy)->bytes;
}

- (void)appendString:(NSString *)string
{
    struct text text = argument_text(THIS_CALL, string);
    NSRange end = NSMakeRange(stored(self)->length_plus_one - 1, 0);
    if (string == self || may_start_with_surrogate(text))
        replace_with_neighbours(self, end, text);
    else
        splice(self, end, (struct text){stored(self)->bytes + stored(self)->size, 0}, text,
               string_length(string));
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index
{
    replace(THIS_CALL, NSMakeRange(index, 0), argument_text(THIS_CALL, string));
}

- (void)deleteCharactersInRange:(NSRange)range
{
    replace(THIS_CALL, range, (struct text){"", 0});
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    replace(THIS_CALL, range, argument_text(THIS_CALL, string));
}

- (void)setString:(NSString *)string
{
    replace(THIS_CALL, NSMakeRange(0, stored(self)->length_plus_one - 1),
            argument_text(THIS_CALL, string));
}

@end
