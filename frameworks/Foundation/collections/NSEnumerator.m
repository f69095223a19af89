/* NSEnumerator.m: the abstract enumerator, and the subclass that walks arrays and dictionaries. */
#include "array_storage.h"

@implementation NSEnumerator

- (id)nextObject
{
    objrt_raise_argument(THIS_CALL, "a subclass must implement this");
}

- (NSArray *)allObjects
{
    SCOPED NSArray *objects = [[NSArray alloc] init];
    for (id object; (object = [self nextObject]);)
        objrt_array_add_owned(objects, objc_retain(object));
    return autoreleased(TAKE(objects));
}

/* One at a time, so that a loop that breaks leaves the rest for -nextObject. */
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    state->itemsPtr = buffer;
    state->mutationsPtr = &state->extra[0];
    if (length == 0)
        return 0;
    buffer[0] = [self nextObject];
    return buffer[0] != nil;
}

@end

@interface ObjrtListEnumerator : NSEnumerator {
  @package
    id _collection;
    const struct object_list *_list;
    id *const *_items;
    NSUInteger _done;
    unsigned long _mutations;
    BOOL _reverse;
}
@end

@implementation ObjrtListEnumerator

- (void)dealloc
{
    [_collection release];
    [super dealloc];
}

- (id)nextObject
{
    check_unchanged(_collection, _list, _mutations);
    if (_done >= _list->count)
        return nil;
    NSUInteger index = _done++;
    return (*_items)[_reverse ? _list->count - 1 - index : index];
}

@end

NSEnumerator *objrt_list_create_enumerator(id collection, const struct object_list *list,
                                           id *const *items, BOOL reverse)
{
    ObjrtListEnumerator *enumerator = [ObjrtListEnumerator new];
    enumerator->_collection = [collection retain];
    enumerator->_list = list;
    enumerator->_items = items;
    enumerator->_mutations = list->mutations;
    enumerator->_reverse = reverse;
    return enumerator;
}
