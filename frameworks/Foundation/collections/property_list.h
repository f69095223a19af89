/* property_list.h: describes collections in the indented form of old property lists. */
#pragma once

#include "../strings/string_storage.h"

/* Arrays and dictionaries adopt this, so that describing one class does not link the other. */
@protocol ObjrtPropertyList
- (void)objrt_appendPropertyList:(struct buffer *)buffer level:(unsigned)level;
@end

/* Returns the collection's description, which the caller owns. */
NSString *objrt_create_property_list(id<ObjrtPropertyList> collection);

void objrt_append_indent(struct buffer *buffer, unsigned level);

/* Appends a key or an element of a collection at `level`. */
void objrt_append_element(struct buffer *buffer, id object, unsigned level);
