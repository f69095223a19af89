/* NSMutableArray.m: changes arrays, moving the shorter side of each change. */
#include "array_storage.h"

#include "../support/buffer.h"

static void move_objects(id *to, id *from, NSUInteger count)
{
    if (count > 0)
        memmove((void *)to, (void *)from, count * sizeof(id));
}

/* Takes the range out of the list without releasing it. */
static void close_gap(struct object_list *list, NSRange range)
{
    NSUInteger after = list->count - NSMaxRange(range);
    if (range.location < after) {
        move_objects(list->items + range.length, list->items, range.location);
        list->items += range.length;
    } else {
        move_objects(list->items + range.location, list->items + NSMaxRange(range), after);
    }
    list->count -= range.length;
    list->mutations++;
}

static void remove_object(struct object_list *list, NSUInteger index)
{
    id removed = list->items[index];
    close_gap(list, NSMakeRange(index, 1));
    objc_release(removed);
}

static void remove_range(struct object_list *list, NSRange range)
{
    if (range.length == 0)
        return;
    SCOPED_BUFFER(removed);
    objrt_buffer_append(&removed, (void *)(list->items + range.location),
                        range.length * sizeof(id));
    close_gap(list, range);
    objrt_release_all((id *)removed.bytes, range.length);
}

static void exchange(struct object_list *list, NSUInteger first, NSUInteger second)
{
    id object = list->items[first];
    list->items[first] = list->items[second];
    list->items[second] = object;
}

/* Objects to remove are swapped to the end, so that none is lost if `matches` throws. */
static void remove_matching(struct object_list *list, BOOL (*matches)(id, id), id pattern)
{
    NSUInteger kept = 0;
    for (NSUInteger i = 0; i < list->count; i++)
        if (!matches(pattern, list->items[i]) && i < list->count)
            exchange(list, kept++, i);
    if (kept < list->count)
        remove_range(list, NSMakeRange(kept, list->count - kept));
}

static BOOL is_identical(id first, id second) { return first == second; }

static BOOL array_contains(id array, id object)
{
    return objrt_list_find(array_list(array), object) != NSNotFound;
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
    objrt_array_make_room(self, 0, MIN(capacity, MAX_CAPACITY_HINT));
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
    if (index < list->count - index) {
        objrt_array_make_room(self, 1, 0);
        list->items--;
        move_objects(list->items, list->items + 1, index);
    } else {
        objrt_array_make_room(self, 0, 1);
        move_objects(list->items + index + 1, list->items + index, list->count - index);
    }
    list->items[index] = object;
    list->count++;
    list->mutations++;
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
        remove_object(array_list(self), array_list(self)->count - 1);
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    check_index(THIS_CALL, index, array_list(self)->count);
    remove_object(array_list(self), index);
}

- (void)removeObjectsInRange:(NSRange)range
{
    check_range(THIS_CALL, range, array_list(self)->count);
    remove_range(array_list(self), range);
}

- (void)removeObject:(id)object
{
    remove_matching(array_list(self), objects_equal, object);
}

- (void)removeObjectIdenticalTo:(id)object
{
    remove_matching(array_list(self), is_identical, object);
}

- (void)removeObjectsInArray:(NSArray *)array
{
    if (objrt_array_argument(THIS_CALL, array)->count > 0)
        remove_matching(array_list(self), array_contains, array);
}

/* Allocates nothing, so that it can be used to make room on a full heap. */
- (void)removeAllObjects
{
    struct array_storage old = _storage;
    _storage = (struct array_storage){.list.mutations = old.list.mutations + 1};
    objrt_release_all(old.list.items, old.list.count);
    free_if_any((void *)old.block);
}

@end
