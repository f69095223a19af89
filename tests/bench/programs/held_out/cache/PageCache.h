#import "Flash.h"

/* Keeps the most recently used pages, and writes one back when it is evicted. Any core may call it.
 */
@interface PageCache : NSObject
- (instancetype)initWithDevice:(id<PageDevice>)device capacity:(int)capacity;
- (uint32_t)wordAtAddress:(int)address;
- (void)setWord:(uint32_t)word atAddress:(int)address;
@end
