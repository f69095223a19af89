/* NSString+Searching.m: finds and replaces occurrences of one string in another. */
#include "string_storage.h"

#include "../text/search.h"

LINKED_ON_DEMAND(objrt_foundation_string_searching);

static struct search_options search_options(NSStringCompareOptions options)
{
    return (struct search_options){.ignore_case = options & NSCaseInsensitiveSearch,
                                   .backwards = options & NSBackwardsSearch,
                                   .anchored = options & NSAnchoredSearch};
}

static NSRange whole_range(NSString *string) { return NSMakeRange(0, string_length(string)); }

static struct slice checked_slice(struct call call, NSRange range)
{
    check_range(call, range, string_length(call.receiver));
    return objrt_string_slice(call.receiver, range);
}

static NSRange find(struct call call, NSString *target, NSStringCompareOptions options,
                    NSRange range)
{
    struct slice slice = checked_slice(call, range);
    struct text match =
        objrt_text_find(slice.whole, argument_text(call, target), search_options(options));
    return match.bytes ? objrt_string_range_of_part(range, slice, match)
                       : NSMakeRange(NSNotFound, 0);
}

/* Appends the whole receiver with the replacements made, and returns how many there were. */
static size_t append_replaced(struct buffer *output, struct call call, NSString *target,
                              NSString *replacement, NSStringCompareOptions options, NSRange range)
{
    struct text sought = argument_text(call, target);
    struct text inserted = argument_text(call, replacement);
    struct search_options how = search_options(options);

    /* A backward search finds them in the wrong order for writing, so they are listed first. */
    SCOPED_BUFFER(list);
    struct text rest = checked_slice(call, range).whole;
    for (struct text match; (match = objrt_text_find(rest, sought, how)).bytes;) {
        objrt_buffer_append(&list, &match, sizeof match);
        rest = how.backwards ? text_between(rest.bytes, match.bytes)
                             : text_between(text_end(match), text_end(rest));
    }

    const struct text *matches = (const struct text *)list.bytes;
    size_t count = list.size / sizeof *matches;
    rest = string_text(call.receiver);
    for (size_t i = 0; i < count; i++) {
        struct text match = matches[how.backwards ? count - 1 - i : i];
        objrt_text_append(output, text_between(rest.bytes, match.bytes));
        objrt_text_append(output, inserted);
        rest = text_between(text_end(match), text_end(rest));
    }
    objrt_text_append(output, rest);
    return count;
}

static NSString *create_replaced(struct call call, NSString *target, NSString *replacement,
                                 NSStringCompareOptions options, NSRange range)
{
    SCOPED_BUFFER(buffer);
    append_replaced(&buffer, call, target, replacement, options, range);
    return objrt_string_create(text_of_buffer(&buffer));
}

@implementation NSString (ObjrtSearching)

- (BOOL)containsString:(NSString *)string
{
    struct text target = argument_text(THIS_CALL, string);
    return objrt_text_find(string_text(self), target, search_options(0)).bytes != NULL;
}

- (NSRange)rangeOfString:(NSString *)string
{
    return find(THIS_CALL, string, 0, whole_range(self));
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options
{
    return find(THIS_CALL, string, options, whole_range(self));
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
{
    return find(THIS_CALL, string, options, range);
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
{
    return autoreleased(create_replaced(THIS_CALL, target, replacement, 0, whole_range(self)));
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:(NSStringCompareOptions)options
                                             range:(NSRange)range
{
    return autoreleased(create_replaced(THIS_CALL, target, replacement, options, range));
}

@end

@implementation NSMutableString (ObjrtSearching)

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range
{
    SCOPED_BUFFER(buffer);
    size_t count = append_replaced(&buffer, THIS_CALL, target, replacement, options, range);
    if (count > 0)
        objrt_string_replace(self, whole_range(self), text_of_buffer(&buffer));
    return count;
}

@end
