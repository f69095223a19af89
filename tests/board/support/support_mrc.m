/* support_mrc.m: the classes and helpers that support.h declares. */
#include "support.h"
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_long live;
static char words[1024];

@implementation Counted

- (instancetype)init
{
    self = [super init];
    live++;
    return self;
}

- (instancetype)initWithNumber:(long)number
{
    self = [self init];
    _number = number;
    return self;
}

- (id)copyWithZone:(struct _NSZone *)zone
{
    return [[Counted alloc] initWithNumber:_number];
}

- (id)mutableCopyWithZone:(struct _NSZone *)zone
{
    return [[Counted alloc] initWithNumber:-_number];
}

- (void)dealloc
{
    live--;
    _number = LONG_MIN; /* so that a reader of a dead object notices */
    [super dealloc];
}

@end

@implementation Traced
- (void)dealloc
{
    trace("%ld", self.number);
    [super dealloc];
}
@end

@implementation Dying
- (void)dealloc
{
    if (_lastWords)
        _lastWords(self);
    [_lastWords release];
    [super dealloc];
}
@end

long counted_live(void) { return live; }

void trace(const char *format, ...)
{
    size_t length = strlen(words);
    if (length > 0 && length + 1 < sizeof words)
        words[length++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words + length, sizeof words - length, format, arguments);
    va_end(arguments);
}

const char *trace_take(void)
{
    static char taken[sizeof words];
    memcpy(taken, words, sizeof words);
    words[0] = '\0';
    return taken;
}

id thrown_by(void (^body)(void))
{
    @try {
        body();
    } @catch (id thrown) {
        return [[thrown retain] autorelease];
    }
    return nil;
}

uintptr_t retain_count(id obj) { return _objc_rootRetainCount(obj); }

void keep_until_here(id obj) { __asm__ volatile("" : : "r"(obj) : "memory"); }

void autorelease_counted(Class cls, long number)
{
    [[[cls alloc] initWithNumber:number] autorelease];
}

void run_balanced(void (*body)(void))
{
    long before = live;
    trace_take();
    @autoreleasepool {
        body();
    }
    CHECK_EQ(counted_live(), before);
}
