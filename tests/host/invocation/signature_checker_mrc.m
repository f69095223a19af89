/* signature_checker_mrc.m: passes each generated signature through NSInvocation, both ways. */
#include "signature_cases.h"

#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define UNTOUCHED 0x5a

unsigned char sent[MAX_VALUES][MAX_VALUE_SIZE] __attribute__((aligned(64)));
unsigned char seen[MAX_VALUES][MAX_VALUE_SIZE] __attribute__((aligned(64)));

static const struct signature_case *current;
static NSInvocation *captured;
static unsigned failures;

static void fail(const char *step, unsigned index)
{
    Method method = class_getInstanceMethod([Target class], sel_getUid(current->selector));
    printf("%s: value %u of %s\n", step, index, method_getTypeEncoding(method));
    failures++;
}

void receive(unsigned index, void *argument, size_t size, size_t alignment)
{
    if ((uintptr_t)argument % alignment != 0)
        fail("misaligned", index);
    memcpy(seen[index], argument, size);
    memset(argument, 0, size);
}

static void choose_values(void)
{
    for (unsigned i = current->types[0] ? 0 : 1; i < current->count; i++) {
        const struct type *type = current->types[i];
        for (size_t byte = 0; byte < type->size; byte++)
            sent[i][byte] = (unsigned char)(rand() >> 8);
        if (strcmp(type->encoding, @encode(BOOL)) == 0)
            sent[i][0] &= 1;
        memset(seen[i], UNTOUCHED, type->size + 1);

        NSUInteger size, alignment;
        NSGetSizeAndAlignment(type->encoding, &size, &alignment);
        if (size != type->size || size % alignment != 0 ||
            (type->shows_alignment && alignment != type->alignment))
            fail("measured", i);
        [[NSValue valueWithBytes:sent[i] objCType:type->encoding] getValue:seen[i]];
        if (memcmp(seen[i], sent[i], type->size) != 0 || seen[i][type->size] != UNTOUCHED)
            fail("boxed", i);
        memset(seen[i], UNTOUCHED, type->size + 1);
    }
}

/* Checks that each value arrived and that the byte after it did not change, then forgets it. */
static void compare(const char *step)
{
    static unsigned char mask[MAX_VALUE_SIZE] __attribute__((aligned(64)));
    for (unsigned i = current->types[0] ? 0 : 1; i < current->count; i++) {
        size_t size = current->types[i]->size;
        memset(mask, 0, size);
        current->types[i]->mark(mask);
        unsigned difference = seen[i][size] ^ UNTOUCHED;
        for (size_t byte = 0; byte < size; byte++)
            difference |= (sent[i][byte] ^ seen[i][byte]) & mask[byte];
        if (difference)
            fail(step, i);
        memset(seen[i], UNTOUCHED, size);
    }
}

@interface Recorder : NSProxy
@end

@implementation Recorder
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [Target instanceMethodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    for (unsigned i = 1; i < current->count; i++)
        [invocation getArgument:seen[i] atIndex:i + 1];
    [invocation setReturnValue:sent[0]];
    captured = [invocation retain];
}
@end

static void invoke_and_compare(NSInvocation *invocation, Target *target, const char *step)
{
    [invocation setReturnValue:seen[0]];
    [invocation invokeWithTarget:target];
    [invocation getReturnValue:seen[0]];
    compare(step);
}

static void check_case(Target *target, Recorder *recorder)
{
    choose_values();
    current->send(target);
    compare("sent directly");
    current->send(recorder);
    compare("forwarded");
    invoke_and_compare(captured, target, "replayed after the sender returned");
    [captured release];

    choose_values();
    SEL selector = sel_getUid(current->selector);
    NSInvocation *built =
        [NSInvocation invocationWithMethodSignature:[target methodSignatureForSelector:selector]];
    built.selector = selector;
    for (unsigned i = 1; i < current->count; i++)
        [built setArgument:sent[i] atIndex:i + 1];
    invoke_and_compare(built, target, "built");
    invoke_and_compare(built, target, "invoked again");
}

int main(void)
{
    Target *target = [Target new];
    Recorder *recorder = [Recorder alloc];
    for (current = cases; current < cases + case_count; current++) {
        @autoreleasepool {
            check_case(target, recorder);
        }
    }
    [recorder release];
    [target release];
    printf("%u signatures, %u failures\n", case_count, failures);
    return failures != 0;
}
