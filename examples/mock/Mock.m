/* Mock.m: keeps each expected message as an NSInvocation, with its result already set. */
#import "Mock.h"

#include <objc/runtime.h>

__attribute__((noreturn)) static void fail(const char *problem, NSInvocation *message)
{
    NSString *reason = [NSString stringWithFormat:@"%s %s", problem, sel_getName(message.selector)];
    @throw [NSException exceptionWithName:@"MockFailure" reason:reason userInfo:nil];
}

/* Objects compare by isEqual:, and everything else by its bytes. */
static id argument(NSInvocation *message, NSUInteger index)
{
    const char *type = [message.methodSignature getArgumentTypeAtIndex:index];
    _Alignas(max_align_t) char bytes[message.methodSignature.frameLength];
    [message getArgument:bytes atIndex:(NSInteger)index];
    if (*type == _C_ID)
        return (__bridge id)(*(void **)bytes) ?: [NSNull null];
    return [NSValue valueWithBytes:bytes objCType:type];
}

@implementation Mock {
    Protocol *_protocol;
    NSMutableArray<NSInvocation *> *_script;
    BOOL _recording;
    NSValue *_nextResult;
}

+ (id)mockOfProtocol:(Protocol *)protocol
{
    Mock *mock = [self alloc];
    mock->_protocol = protocol;
    mock->_script = [NSMutableArray new];
    return mock;
}

- (id)expectAndReturn:(NSValue *)result
{
    _recording = YES;
    _nextResult = result;
    return self;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    const char *types = protocol_getMethodDescription(_protocol, selector, YES, YES).types
                            ?: protocol_getMethodDescription(_protocol, selector, NO, YES).types;
    return types ? [NSMethodSignature signatureWithObjCTypes:types] : nil;
}

- (void)record:(NSInvocation *)message
{
    NSUInteger size;
    NSGetSizeAndAlignment(_nextResult ? _nextResult.objCType : @encode(void), &size, NULL);
    if (size != message.methodSignature.methodReturnLength)
        fail("wrong type of result for", message);
    char result[size + 1];
    [_nextResult getValue:result size:size];
    [message setReturnValue:result];
    message.target = nil; /* or the script would keep its own mock alive */
    [message retainArguments];
    [_script addObject:message];
}

- (void)replay:(NSInvocation *)message
{
    NSInvocation *expected = _script.firstObject;
    if (expected.selector != message.selector)
        fail("unexpected", message);
    for (NSUInteger i = 2; i < message.methodSignature.numberOfArguments; i++) {
        if (![argument(message, i) isEqual:argument(expected, i)])
            fail("wrong argument for", message);
    }
    char result[message.methodSignature.methodReturnLength + 1];
    [expected getReturnValue:result];
    [message setReturnValue:result];
    [_script removeObjectAtIndex:0];
}

- (void)forwardInvocation:(NSInvocation *)message
{
    if (_recording) {
        _recording = NO;
        [self record:message];
    } else {
        [self replay:message];
    }
}

- (void)verify
{
    if (_script.count)
        fail("never got", _script.firstObject);
}

@end
