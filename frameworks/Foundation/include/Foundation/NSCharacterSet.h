/* NSCharacterSet.h: sets of characters to trim, split at or search for. */
#ifndef FOUNDATION_NSCHARACTERSET_H
#define FOUNDATION_NSCHARACTERSET_H

#include <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

OBJRT_SEALED
@interface NSCharacterSet : NSObject <NSCopying>
@property (class, readonly, copy) NSCharacterSet *whitespaceCharacterSet;
@property (class, readonly, copy) NSCharacterSet *newlineCharacterSet;
@property (class, readonly, copy) NSCharacterSet *whitespaceAndNewlineCharacterSet;
+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string;

@property (readonly, copy) NSCharacterSet *invertedSet;
- (BOOL)characterIsMember:(unichar)character;
- (BOOL)longCharacterIsMember:(uint32_t)character;
@end

NS_ASSUME_NONNULL_END

#endif
