/* features.m: a small ARC program, with one more feature for each USE_ macro. */
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>
#ifdef USE_FOUNDATION
#import <Foundation/Foundation.h>
#endif

@interface Lamp : NSObject
@property (nonatomic) id held;
@end
@implementation Lamp
@end

@protocol Unimplemented
- (void)explode;
@end

int main(int argc, char **argv)
{
    @autoreleasepool {
        Lamp *lamp = [Lamp new];
        lamp.held = [NSObject new];
#if defined(USE_BLOCKS)
        lamp.held = ^{
            return argc;
        };
#elif defined(USE_WEAK)
        static __weak id weak;
        weak = lamp;
        lamp.held = [weak class];
#elif defined(USE_ASSOCIATIONS)
        objc_setAssociatedObject(lamp, argv, lamp.held, OBJC_ASSOCIATION_RETAIN);
#elif defined(USE_SYNCHRONIZED)
        @synchronized(lamp) {
            lamp.held = nil;
        }
#elif defined(USE_EXCEPTIONS)
        @try {
            [(id)lamp explode];
        } @catch (id thrown) {
            puts("caught");
        }
#elif defined(USE_FOUNDATION)
        lamp.held = [NSString stringWithFormat:@"%d", argc];
#elif defined(USE_CHANGES)
        class_addMethod([Lamp class], @selector(copy), [lamp methodForSelector:@selector(self)],
                        "");
#endif
        if (argc > 1)
            [argv[1][0] == '+' ? (id)[Lamp class] : lamp explode];
    }
    puts("done");
}
