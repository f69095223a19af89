/* byte_description.h: describes bytes, for NSData and NSValue. */
#pragma once

#include "../support/objects.h"

/* Returns a string, which the caller owns, such as {length = 2, bytes = 0xcafe}. */
NSString *objrt_create_byte_description(const void *bytes, size_t size);
