/* NSMutableString.m: changes a string in place; every change is the replacement of a range. */
#include "string_storage.h"

@interface NSMutableString () {
  @package
    /* 0 while the block is the one that the string began with, which has no room to spare. */
    size_t _capacity;
}
@end

/* Replaces whole characters with text that lies outside the string. */
static void splice(NSMutableString *string, NSRange range, struct text text)
{
    size_t length = string->_lengthPlusOne - 1;
    size_t offset = string->_size;
    size_t removed = 0;
    if (range.location < length) {
        struct text old = objrt_string_slice(string, range).whole;
        offset = (size_t)(old.bytes - string->_bytes);
        removed = old.size;
    }
    if (removed == 0 && text.size == 0)
        return;

    size_t size = string->_size - removed + text.size;
    size_t capacity = MAX(string->_capacity, (size_t)string->_size);
    if (size > capacity) {
        capacity = MAX(size, MIN(grown_capacity(capacity, size), (size_t)STRING_MAX_SIZE));
        objrt_string_reallocate(string, capacity);
    }
    string->_capacity = capacity;

    char *gap = string->_bytes + offset;
    if (offset < string->_size) {
        memmove(gap + text.size, gap + removed, string->_size - offset - removed);
        objrt_string_changed_at(string,
                                (struct text_place){(uint32_t)range.location, (uint32_t)offset});
    }
    memcpy(gap, text.bytes, text.size);
    string->_bytes[size] = '\0';
    string->_size = (uint32_t)size;
    string->_lengthPlusOne += (uint32_t)(objrt_text_units(text) - range.length);
}

void objrt_string_replace(NSMutableString *string, NSRange range, struct text text)
{
    /* A surrogate next to the range may lose its partner or gain one, so it is replaced too. */
    size_t length = string->_lengthPlusOne - 1;
    unichar before = 0;
    unichar after = 0;
    if (length != string->_size) {
        if (range.location > 0)
            before = objrt_string_unit(string, length, range.location - 1);
        if (NSMaxRange(range) < length)
            after = objrt_string_unit(string, length, NSMaxRange(range));
    }
    if (!is_high_surrogate(before) && !is_low_surrogate(after) && text.bytes != string->_bytes) {
        splice(string, range, text);
        return;
    }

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
    splice(string, range, text_of_buffer(&buffer));
}

static void replace(struct call call, NSRange range, struct text text)
{
    check_range(call, range, objrt_string_length(call.receiver));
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
    return copy->_bytes;
}

- (void)appendString:(NSString *)string
{
    objrt_string_replace(self, NSMakeRange(_lengthPlusOne - 1, 0),
                         argument_text(THIS_CALL, string));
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
    replace(THIS_CALL, NSMakeRange(0, _lengthPlusOne - 1), argument_text(THIS_CALL, string));
}

@end
