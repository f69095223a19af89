/* Protocol.h: the class of the objects that @protocol() names. */
#ifndef OBJC_PROTOCOL_H
#define OBJC_PROTOCOL_H

#include <objc/NSObject.h>

#ifdef __OBJC__
/* Use the protocol_ functions of <objc/runtime.h> to look inside one. */
@interface Protocol : NSObject
@end
#endif

#endif
