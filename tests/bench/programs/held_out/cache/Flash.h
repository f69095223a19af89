#import <objc/NSObject.h>
#include <stdint.h>

enum { PAGE_WORDS = 8, PAGES = 16 };

@protocol PageDevice <NSObject>
- (void)readPage:(int)number into:(uint32_t *)words;
- (void)writePage:(int)number from:(const uint32_t *)words;
@end

@interface Flash : NSObject <PageDevice>
@property (nonatomic, readonly) uint32_t writes;
@end
