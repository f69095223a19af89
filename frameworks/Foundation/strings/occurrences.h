/* occurrences.h: finds and replaces one string in another, the receiver of a call. */
#pragma once

#include "string_storage.h"

#include "../text/search.h"

static inline NSRange whole_range(NSString *string)
{
    return NSMakeRange(0, string_length(string));
}

NSRange objrt_find_occurrence(struct call call, NSString *target, struct search_options options,
                              NSRange range);

/* Returns a new string, which the caller owns. */
NSString *objrt_create_with_replacements(struct call call, NSString *target, NSString *replacement,
                                         struct search_options options, NSRange range);

/* For a mutable receiver. Returns how many there were. */
size_t objrt_replace_occurrences(struct call call, NSString *target, NSString *replacement,
                                 struct search_options options, NSRange range);
