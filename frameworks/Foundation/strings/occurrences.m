/* occurrences.m: turns matches in a string's text into ranges and replacements. */
#include "occurrences.h"

static struct slice checked_slice(struct call call, NSRange range)
{
    check_range(call, range, string_length(call.receiver));
    return objrt_string_slice(call.receiver, range);
}

NSRange objrt_find_occurrence(struct call call, NSString *target, struct search_options options,
                              NSRange range)
{
    struct slice slice = checked_slice(call, range);
    struct text match = objrt_text_find(slice.whole, argument_text(call, target), options);
    return match.bytes ? objrt_string_range_of_part(range, slice, match)
                       : NSMakeRange(NSNotFound, 0);
}

/* In the order of the text. */
struct matches {
    const struct text *each;
    size_t count;
};

/* The result lies in `list`. */
static struct matches list_matches(struct buffer *list, struct text rest, struct text target,
                                   struct search_options options)
{
    for (struct text match; (match = objrt_text_find(rest, target, options)).bytes;) {
        objrt_buffer_append(list, &match, sizeof match);
        rest = options.backwards ? text_between(rest.bytes, match.bytes)
                                 : text_between(text_end(match), text_end(rest));
    }
    struct text *each = (struct text *)list->bytes;
    size_t count = list->size / sizeof *each;
    for (size_t i = 0; options.backwards && i < count / 2; i++) {
        struct text match = each[i];
        each[i] = each[count - 1 - i];
        each[count - 1 - i] = match;
    }
    return (struct matches){each, count};
}

static void append_replaced(struct buffer *output, struct text text, struct matches matches,
                            struct text inserted)
{
    for (size_t i = 0; i < matches.count; i++) {
        objrt_text_append(output, text_between(text.bytes, matches.each[i].bytes));
        objrt_text_append(output, inserted);
        text = text_between(text_end(matches.each[i]), text_end(text));
    }
    objrt_text_append(output, text);
}

NSString *objrt_create_with_replacements(struct call call, NSString *target, NSString *replacement,
                                         struct search_options options, NSRange range)
{
    struct text sought = argument_text(call, target), inserted = argument_text(call, replacement);
    SCOPED_BUFFER(list);
    SCOPED_BUFFER(output);
    append_replaced(&output, string_text(call.receiver),
                    list_matches(&list, checked_slice(call, range).whole, sought, options),
                    inserted);
    return objrt_string_create(text_of_buffer(&output));
}

size_t objrt_replace_occurrences(struct call call, NSString *target, NSString *replacement,
                                 struct search_options options, NSRange range)
{
    struct text sought = argument_text(call, target), inserted = argument_text(call, replacement);
    struct slice slice = checked_slice(call, range);
    SCOPED_BUFFER(list);
    struct matches matches = list_matches(&list, slice.whole, sought, options);
    if (matches.count == 0)
        return 0;

    struct text changed =
        text_between(matches.each[0].bytes, text_end(matches.each[matches.count - 1]));
    SCOPED_BUFFER(output);
    append_replaced(&output, changed, matches, inserted);
    objrt_string_replace(call.receiver, objrt_string_range_of_part(range, slice, changed),
                         text_of_buffer(&output));
    return matches.count;
}
