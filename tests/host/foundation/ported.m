/* ported.m: declarations as code for Apple's platforms writes them, with the one import. */
#import <Foundation/Foundation.h>

FOUNDATION_IMPORT NSString *const PortErrorDomain;
typedef NS_ERROR_ENUM(PortErrorDomain, PortError){PortErrorBusy = 1};
typedef NSString *PortName NS_EXTENSIBLE_STRING_ENUM;

API_AVAILABLE(macos(10.12), ios(10.0))
@interface Port : NSObject
- (ssize_t)write:(const UInt8 *)bytes until:(time_t)deadline NS_SWIFT_UNAVAILABLE("use a stream");
- (Boolean)isOpen NS_AVAILABLE(10_7, 5_0)NS_REFINED_FOR_SWIFT;
- (void)reset DEPRECATED_MSG_ATTRIBUTE("open it again");
- (void)flush API_DEPRECATED("writes are direct", ios(2.0, 9.0));
@end

_Static_assert(sizeof(SInt32) == 4 && sizeof(PortError) == sizeof(NSInteger) && TRUE, "sizes");
_Static_assert(_Generic(YES, BOOL: 1, default: 0), "YES is a BOOL");

FOUNDATION_STATIC_INLINE void report(UInt64 sent, uint64_t lost)
{
    NSLog(@"%llu %" PRIu64, sent, lost);
}
