/* array_storage.h: how an array is stored, and the functions that build one. */
#pragma once

#include "object_list.h"

#include "../support/room.h"

#include <Foundation/NSArray.h>

DECLARE_CLASS(NSArray);

struct array_storage {
    struct object_list list;
    struct room room; /* holds the list's items */
};

@interface NSArray () {
  @package
    struct array_storage _storage;
}
@end

static inline struct array_storage *array_storage(NSArray *array) { return first_ivar(array); }
static inline struct object_list *array_list(NSArray *array) { return &array_storage(array)->list; }

/* nil counts as empty; anything else that is no array raises NSInvalidArgumentException. */
const struct object_list *objrt_array_argument(struct call call, NSArray *array);

/* Makes room for `extra` objects behind the list. */
void objrt_array_make_room(NSArray *array, size_t extra);

/*
 * These may also fill an immutable array that is not shared yet. The first consumes the caller's
 * reference; the second retains.
 */
void objrt_array_add_owned(NSArray *array, id object);
void objrt_array_add_all(NSArray *array, id const *objects, NSUInteger count);

/* Returns a new immutable array, which the caller owns. */
NSArray *objrt_array_create(id const *objects, NSUInteger count);

/* Swaps the two arrays' objects and then releases `contents`, which frees the old objects. */
void objrt_array_take_contents(NSArray *array, NSArray *contents);

/* The index of the first object that equals this one, or NSNotFound. */
NSUInteger objrt_list_find(const struct object_list *list, id object);
