/* NSObject.h: copying, and what Foundation adds to the root class. */
#ifndef FOUNDATION_NSOBJECT_H
#define FOUNDATION_NSOBJECT_H

#include <Foundation/NSObjCRuntime.h>
#include <objc/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/* Zones are ignored. */
typedef struct _NSZone NSZone;

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

@interface NSObject (ObjrtDescription)
+ (NSString *)description;
+ (NSString *)debugDescription;
@property (readonly, copy) NSString *description;
@property (readonly, copy) NSString *debugDescription;
@end

NS_ASSUME_NONNULL_END

#endif
