/* inspected.m: objects and classes of each kind, for gdb to show. */
#import <Foundation/Foundation.h>
#include <objrt/objrt.h>

@interface Device : NSObject
@property NSString *name;
@property (weak) Device *parent;
- (long)probe:(int)attempts;
@end

@implementation Device
- (long)probe:(int)attempts
{
    return attempts;
}
- (void)reset
{
}
@end

@interface Sensor : Device
@end

@implementation Sensor {
  @public
    double _scale;
    BOOL _isOn;
    id _small, _real;
    SEL _action;
    Class _kind;
    const char *_unit;
    __unsafe_unretained id _dangling;
    struct {
        char low, high;
    } _range;
}
+ (void)initialize
{
    NSLog(@"initializing");
}
@end

static void replacement(id self, SEL sel) { (void)self, (void)sel; }

int main(void)
{
    Sensor *sensor = [Sensor new];
    Device *bus = [Device new];
    sensor.name = [NSString stringWithFormat:@"café \"%d\"", 2];
    sensor.parent = bus;
    sensor->_scale = 0.5;
    sensor->_isOn = YES;
    sensor->_small = @-7;
    sensor->_real = @2.5;
    sensor->_action = @selector(probe:);
    sensor->_kind = [Device class];
    sensor->_unit = "mV";
    sensor->_dangling = (__bridge id)(void *)8;
    sensor->_range.high = 0x7f;

    class_replaceMethod([Device class], @selector(reset), (IMP)replacement, "v@:");
    Class made = objc_allocateClassPair([Sensor class], "MadeSensor", 0);
    class_addMethod(made, sel_registerName("madeUp"), (IMP)replacement, "v@:");
    objc_registerClassPair(made);
    return [sensor probe:3] != 3;
}
