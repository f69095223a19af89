/* base.h: a superclass whose header shows none of its ivars. */
#include <objc/NSObject.h>

@interface Base : NSObject
- (void)fillBase;
- (BOOL)baseIsIntact;
@end
