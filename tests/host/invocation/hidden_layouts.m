/* hidden_layouts.m: structs whose type strings mislead, for test_hidden_layouts.py. */
#import <Foundation/Foundation.h>
#include <stdio.h>
#include <string.h>

#define PACKED __attribute__((packed))

typedef struct PACKED __attribute__((objc_boxable)) {
    uint8_t type;
    uint32_t length;
    uint8_t flags;
    uint64_t identifier;
} Header;

/* Both are {?=CSQ}. */
typedef struct PACKED {
    uint8_t a;
    uint16_t b;
    uint64_t c;
} Wire;
typedef struct {
    uint8_t a;
    uint16_t b;
    uint64_t c;
} Plain;

typedef union {
    struct {
        uint32_t enable : 1, : 6, mode : 2, : 23;
    } bits;
    uint32_t word;
} Control;

typedef struct {
    char first;
    Wire wire;
    Plain plain;
} Both;

#pragma pack(push, 2)
struct OnlyEncoded {
    char a;
    long b;
};
#pragma pack(pop)

struct PACKED OnlyInProtocol {
    char a;
    double b;
};

@protocol Unimplemented
@optional
- (struct OnlyInProtocol)reading;
@end

@interface Device : NSObject <Unimplemented>
@end

@implementation Device
- (Header)header
{
    return (Header){1, 2, 3, 4};
}
- (Wire)wire
{
    return (Wire){1, 2, 3};
}
- (long)addWire:(Wire)wire plain:(Plain)plain control:(Control)control
{
    return (long)(wire.c + plain.c + control.bits.mode);
}
@end

@implementation Device (More)
- (Plain)plain
{
    return (Plain){4, 5, 6};
}
@end

@interface Proxy : NSProxy
@end

@implementation Proxy
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [Device instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    [invocation invokeWithTarget:[Device new]];
}
@end

static const char *chosen;

static void attempt(const char *name, BOOL (^is_right)(void))
{
    if (chosen && strcmp(name, chosen) != 0)
        return;
    @try {
        printf("%s: %s\n", name, is_right() ? "right" : "wrong");
    } @catch (NSException *exception) {
        printf("%s: %s\n", name, exception.reason.UTF8String);
    }
}

static BOOL measures(const char *type, size_t size, size_t alignment)
{
    NSUInteger found_size, found_alignment;
    NSGetSizeAndAlignment(type, &found_size, &found_alignment);
    return found_size == size && found_alignment == alignment;
}

#define MEASURES(T) measures(@encode(T), sizeof(T), _Alignof(T))

static BOOL one_tag_in_two_scopes(void)
{
    {
        struct PACKED Local {
            char a;
            int b;
        };
        if (!MEASURES(struct Local))
            return NO;
    }
    struct Local {
        char a;
        short b;
    };
    return MEASURES(struct Local);
}

int main(int argc, char **argv)
{
    chosen = argc > 1 ? argv[1] : NULL;
    Device *proxy = (Device *)[Proxy alloc];
    attempt("result", ^BOOL {
        Header header = [proxy header];
        return MEASURES(Header) && header.length == 2 && header.identifier == 4;
    });
    attempt("boxed", ^BOOL {
        Header header = {1, 2, 3, 4}, copy;
        [@(header) getValue:&copy size:sizeof copy];
        return memcmp(&header, &copy, sizeof copy) == 0;
    });
    attempt("arguments", ^BOOL {
        Control control = {.bits.mode = 3};
        return [proxy addWire:(Wire){0, 0, 100} plain:(Plain){0, 0, 20} control:control] == 123;
    });
    attempt("twin results", ^BOOL {
        return [proxy wire].c == 3 && [proxy plain].c == 6 && [proxy wire].b == 2;
    });
    attempt("twin alone", ^BOOL {
        return MEASURES(Wire);
    });
    attempt("twins inside", ^BOOL {
        return MEASURES(Both);
    });
    attempt("register", ^BOOL {
        return MEASURES(Control);
    });
    attempt("encoded", ^BOOL {
        return MEASURES(struct OnlyEncoded);
    });
    attempt("protocol", ^BOOL {
        return [proxy methodSignatureForSelector:@selector(reading)].methodReturnLength == 9;
    });
    attempt("local", ^BOOL {
        return one_tag_in_two_scopes();
    });
    return 0;
}
