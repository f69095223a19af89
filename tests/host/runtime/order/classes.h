/* classes.h: classes and categories that lie in different files and announce their +load. */
#include <objc/NSObject.h>
#include <stdio.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface Base : NSObject
+ (const char *)winner;
@end

@interface Child : Base
@end
