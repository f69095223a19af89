/* string_storage.m: allocates the bytes of strings and finds UTF-16 indexes in them. */
#include "string_storage.h"

#include <stdatomic.h>

/* So short a walk is not worth losing the cursor's place for. */
enum { SHORT_WALK = 8 };

static char no_bytes[] = "";

static struct string_block *block_of(NSString *string)
{
    return (struct string_block *)(stored(string)->bytes - offsetof(struct string_block, bytes));
}

/* Where objrt_string_create puts the block: in the object's own allocation. */
static struct string_block *inline_block(NSString *string)
{
    return (struct string_block *)(stored(string) + 1);
}

static size_t block_size(size_t capacity)
{
    if (capacity > STRING_MAX_SIZE)
        objrt_raise("NSInvalidArgumentException", "a string holds less than 4 GiB, not %lu bytes",
                    (unsigned long)capacity);
    return sizeof(struct string_block) + capacity + 1;
}

static void fill(NSString *string, struct text text)
{
    if (text.size > 0) {
        memcpy(stored(string)->bytes, text.bytes, text.size);
        stored(string)->bytes[text.size] = '\0';
    }
    stored(string)->size = (uint32_t)text.size;
    stored(string)->length_plus_one = (uint32_t)objrt_text_units(text) + 1;
}

NSString *objrt_string_create(struct text text)
{
    NSString *string = create_instance(CLASS(NSString), block_size(text.size));
    stored(string)->bytes = inline_block(string)->bytes;
    fill(string, text);
    return string;
}

NSString *objrt_string_create_joined(NSString *first, NSString *second)
{
    size_t size = (size_t)stored(first)->size + stored(second)->size;
    NSString *string = create_instance(CLASS(NSString), block_size(size));
    stored(string)->bytes = inline_block(string)->bytes;
    memcpy(stored(string)->bytes, stored(first)->bytes, stored(first)->size);
    memcpy(stored(string)->bytes + stored(first)->size, stored(second)->bytes,
           stored(second)->size);
    stored(string)->size = (uint32_t)size;
    stored(string)->length_plus_one = (uint32_t)(string_length(first) + string_length(second) + 1);
    return string;
}

NSString *objrt_string_create_untrusted(const char *bytes)
{
    SCOPED_BUFFER(buffer);
    objrt_text_append_untrusted(&buffer, text_of_c_string(bytes));
    return objrt_string_create(text_of_buffer(&buffer));
}

id objrt_string_create_as(Class cls, struct text text)
{
    return cls == CLASS(NSString) ? objrt_string_create(text)
                                  : objrt_string_initialize([cls alloc], text);
}

id objrt_string_initialize(NSString *string, struct text text)
{
    stored(string)->bytes = no_bytes;
    if (text.size > 0)
        objrt_string_reallocate(string, text.size);
    fill(string, text);
    return string;
}

void objrt_string_free_bytes(NSString *string)
{
    if (stored(string)->bytes && stored(string)->bytes != no_bytes &&
        block_of(string) != inline_block(string))
        objrt_port_free(block_of(string));
}

void objrt_string_reallocate(NSString *string, size_t capacity)
{
    struct string_block *block = allocate_for("an NSString", block_size(capacity));
    atomic_init(&block->cursor, 0);
    memcpy(block->bytes, stored(string)->bytes, stored(string)->size + (size_t)1);
    objrt_string_free_bytes(string);
    stored(string)->bytes = block->bytes;
}

static struct text_place cursor_of(NSString *string, size_t length)
{
    if (is_literal(string))
        return objrt_literal_cursor(string, string_text(string), length);
    uint64_t word = atomic_load_explicit(&block_of(string)->cursor, memory_order_relaxed);
    return (struct text_place){(uint32_t)word, (uint32_t)(word >> 32)};
}

static void set_cursor(NSString *string, size_t length, struct text_place place)
{
    if (is_literal(string))
        objrt_literal_set_cursor(string, string_text(string), length, place);
    else
        atomic_store_explicit(&block_of(string)->cursor, (uint64_t)place.offset << 32 | place.index,
                              memory_order_relaxed);
}

void objrt_string_changed_at(NSString *string, struct text_place place)
{
    if (cursor_of(string, 0).offset > place.offset)
        set_cursor(string, 0, place);
}

/* The character that holds unit `index`, found from the nearest of the ends and the cursor. */
static struct text_place locate_in_mixed(NSString *string, size_t length, size_t index)
{
    size_t walk = MIN(index, length - index);
    struct text_place from = {0, 0};
    if (walk < index)
        from = (struct text_place){(uint32_t)length, stored(string)->size};
    if (walk > SHORT_WALK) {
        struct text_place cursor = cursor_of(string, length);
        if ((cursor.index > index ? cursor.index - index : index - cursor.index) < walk)
            from = cursor;
    }
    struct text_place place = text_seek(string_text(string), from, index);
    if (walk > SHORT_WALK)
        set_cursor(string, length, place);
    return place;
}

static inline struct text_place locate(NSString *string, size_t length, size_t index)
{
    if (index == length)
        return (struct text_place){(uint32_t)length, stored(string)->size};
    if (length == stored(string)->size || index == 0)
        return (struct text_place){(uint32_t)index, (uint32_t)index};
    return locate_in_mixed(string, length, index);
}

static struct unit_reader reader_at(NSString *string, struct text_place place)
{
    return (struct unit_reader){
        {stored(string)->bytes + place.offset, stored(string)->size - place.offset}, 0};
}

unichar objrt_string_unit(NSString *string, size_t length, size_t index)
{
    struct text_place place = locate_in_mixed(string, length, index);
    struct unit_reader reader = reader_at(string, place);
    int32_t first = read_unit(&reader);
    return place.index == index ? (unichar)first : reader.low_half;
}

struct slice objrt_string_slice(NSString *string, NSRange range)
{
    size_t length = string_length(string);
    struct text_place start = locate(string, length, range.location);
    struct slice slice = {{stored(string)->bytes + start.offset, 0}, 0, 0};
    if (range.length == 0)
        return slice;

    if (start.index != range.location) {
        struct unit_reader reader = reader_at(string, start);
        read_unit(&reader);
        slice.leading_half = reader.low_half;
        slice.whole.bytes = reader.rest.bytes;
    }
    struct text_place end = locate(string, length, NSMaxRange(range));
    if (end.index != NSMaxRange(range)) {
        struct unit_reader reader = reader_at(string, end);
        slice.trailing_half = (unichar)read_unit(&reader);
    }
    if (stored(string)->bytes + end.offset > slice.whole.bytes)
        slice.whole = text_between(slice.whole.bytes, stored(string)->bytes + end.offset);
    return slice;
}

void objrt_string_append_range(struct buffer *buffer, NSString *string, NSRange range)
{
    struct slice slice = objrt_string_slice(string, range);
    if (slice.leading_half)
        objrt_text_append_character(buffer, slice.leading_half);
    objrt_text_append(buffer, slice.whole);
    if (slice.trailing_half)
        objrt_text_append_character(buffer, slice.trailing_half);
}

NSRange objrt_string_range_of_part(NSRange range, struct slice slice, struct text part)
{
    size_t start = range.location + (slice.leading_half != 0);
    size_t end = NSMaxRange(range) - (slice.trailing_half != 0);
    struct text before = text_between(slice.whole.bytes, part.bytes);
    if (end - start == slice.whole.size)
        return NSMakeRange(start + before.size, part.size);

    /* Counted from the nearer end, so that it costs no more than the search did. */
    struct text from_part = text_between(part.bytes, text_end(slice.whole));
    size_t location = before.size <= from_part.size ? start + objrt_text_units(before)
                                                    : end - objrt_text_units(from_part);
    return NSMakeRange(location, objrt_text_units(part));
}
