/* NSNull.h: the object that stands for nil in a collection. */
#ifndef FOUNDATION_NSNULL_H
#define FOUNDATION_NSNULL_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

OBJRT_SEALED
@interface NSNull : NSObject <NSCopying>
+ (NSNull *)null;
@end

NS_ASSUME_NONNULL_END

#endif
