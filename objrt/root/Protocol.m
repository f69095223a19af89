/* Protocol.m: the class of protocol objects. */
#import <objc/Protocol.h>

#include <objc/runtime.h>

#include "abi/contract.h"

PROTOCOL_CLASS_RECORD(Protocol);

@implementation Protocol

- (BOOL)conformsTo:(Protocol *)other
{
    return protocol_conformsToProtocol(self, other);
}

- (const char *)name
{
    return protocol_getName(self);
}

@end
