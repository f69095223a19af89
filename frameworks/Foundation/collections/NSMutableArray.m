/* NSMutableArray.m: changes arrays, moving the shorter side of each change. */
#include "array_storage.h"

#include "../support/buffer.h"
#include "entry_table.h"

/* Replaces the range, without releasing it, by `count` places for the caller to fill. */
static inline void splice(NSArray *array, NSRange range, NSUInteger count)
{
    struct object_list *list = array_list(array);
    if (count == 0 && range.location == 0) /* removing from the front moves nothing */
        list->items += range.length;
    else if (count > 0 || NSMaxRange(range) < list->count) /* nor does removing from the end */
        list->items =
            (id *)objrt_room_splice(&array_storage(array)->room, (void *)list->items,
                                    list->count * sizeof(id), range.location * sizeof(id),
                                    range.length * sizeof(id), count * sizeof(id), "an NSArray");
    list->count = list->count - range.length + count;
    list->mutations++;
}

static void remove_object(NSArray *array, NSUInteger index)
{
    id removed = array_list(array)->items[index];
    splice(array, NSMakeRange(index, 1), 0);
    objc_release(removed);
}

static void remove_range(NSArray *array, NSRange range)
{
    if (range.length == 0)
        return;
    SCOPED_BUFFER(removed);
    objrt_buffer_append(&removed, (void *)(array_list(array)->items + range.location),
                        range.length * sizeof(id));
    splice(array, range, 0);
    objrt_release_all((id *)removed.bytes, range.length);
}

static void exchange(struct object_list *list, NSUInteger first, NSUInteger second)
{
    id object = list->items[first];
    list->items[first] = list->items[second];
    list->items[second] = object;
}

/* Objects to remove are swapped to the end, so that none is lost if `matches` throws. */
static void remove_matching(NSArray *array, BOOL (*matches)(void *, id), void *pattern)
{
    struct object_list *list = array_list(array);
    NSUInteger kept = 0;
    for (NSUInteger i = 0; i < list->count; i++)
        if (!matches(pattern, list->items[i]) && i < list->count)
            exchange(list, kept++, i);
    if (kept < list->count)
        remove_range(array, NSMakeRange(kept, list->count - kept));
}

static BOOL is_identical(void *first, id second) { return first == second; }

static BOOL is_equal(void *first, id second) { return objects_equal(first, second); }

static BOOL is_key_of(void *table, id object)
{
    return objrt_table_find(table, object, key_hash(object)) != NSNotFound;
}

static void replace_object(struct call call, NSUInteger index, id object)
{
    struct object_list *list = array_list(call.receiver);
    check_argument(call, object != nil, "nil object");
    check_index(call, index, list->count);
    list->mutations++;
    objc_storeStrong(&list->items[index], object);
}

void objrt_array_take_contents(NSArray *array, NSArray *contents)
{
    struct array_storage old = array->_storage;
    array->_storage = contents->_storage;
    array->_storage.list.mutations = old.list.mutations + 1;
    contents->_storage = old;
    [contents release];
}

@implementation NSMutableArray

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity
{
    return autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    objrt_array_make_room(self, MIN(capacity, MAX_CAPACITY_HINT));
    return self;
}

- (id)copyWithZone:(UNUSED NSZone *)zone
{
    return objrt_array_create(array_list(self)->items, array_list(self)->count);
}

- (void)addObject:(id)object
{
    check_argument(THIS_CALL, object != nil, "nil object");
    objrt_array_add_owned(self, objc_retain(object));
}

- (void)addObjectsFromArray:(NSArray *)array
{
    const struct object_list *other = objrt_array_argument(THIS_CALL, array);
    objrt_array_add_all(self, other->items, other->count);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    struct object_list *list = array_list(self);
    check_argument(THIS_CALL, object != nil, "nil object");
    check_index(THIS_CALL, index, list->count + 1);
    object = objc_retain(object);
    splice(self, NSMakeRange(index, 0), 1);
    list->items[index] = object;
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    replace_object(THIS_CALL, index, object);
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index
{
    if (object && index == array_list(self)->count)
        objrt_array_add_owned(self, objc_retain(object));
    else
        replace_object(THIS_CALL, index, object);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second
{
    check_index(THIS_CALL, MAX(first, second), array_list(self)->count);
    exchange(array_list(self), first, second);
    array_list(self)->mutations++;
}

- (void)setArray:(NSArray *)array
{
    const struct object_list *other = objrt_array_argument(THIS_CALL, array);
    objrt_array_take_contents(self, objrt_array_create(other->items, other->count));
}

- (void)removeLastObject
{
    if (array_list(self)->count > 0)
        remove_object(self, array_list(self)->count - 1);
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    check_index(THIS_CALL, index, array_list(self)->count);
    remove_object(self, index);
}

- (void)removeObjectsInRange:(NSRange)range
{
    check_range(THIS_CALL, range, array_list(self)->count);
    remove_range(self, range);
}

- (void)removeObject:(id)object
{
    remove_matching(self, is_equal, object);
}

- (void)removeObjectIdenticalTo:(id)object
{
    remove_matching(self, is_identical, object);
}

- (void)removeObjectsInArray:(NSArray *)array
{
    const struct object_list *list = objrt_array_argument(THIS_CALL, array);
    __attribute__((cleanup(objrt_table_clear))) struct entry_table unwanted = {0};
    for (NSUInteger i = 0; i < list->count; i++) {
        SCOPED id object = objc_retain(list->items[i]);
        uint32_t hash = key_hash(object);
        if (objrt_table_find(&unwanted, object, hash) == NSNotFound)
            objrt_table_add(&unwanted, TAKE(object), hash, nil);
    }
    if (unwanted.keys.count > 0)
        remove_matching(self, is_key_of, &unwanted);
}

/* Allocates nothing, so that it can be used to make room on a full heap. */
- (void)removeAllObjects
{
    struct array_storage old = _storage;
    _storage = (struct array_storage){.list.mutations = old.list.mutations + 1};
    objrt_release_all(old.list.items, old.list.count);
    free_if_any(old.room.start);
}

@end
