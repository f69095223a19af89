/* NSArray+Enumerators.m: apart from NSArray so that the class needs no enumerator. */
#include "array_storage.h"

LINKED_ON_DEMAND(objrt_foundation_array_enumerators);

@implementation NSArray (ObjrtEnumerator)

- (NSEnumerator *)objectEnumerator
{
    struct object_list *list = array_list(self);
    return autoreleased(objrt_list_create_enumerator(self, list, &list->items, NO));
}

- (NSEnumerator *)reverseObjectEnumerator
{
    struct object_list *list = array_list(self);
    return autoreleased(objrt_list_create_enumerator(self, list, &list->items, YES));
}

@end
