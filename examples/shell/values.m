/* values.m: turns words into values of the type that a type string names, and prints values. */
#import "values.h"

#include <objc/runtime.h>

static NSMutableArray *kept;

void complain(const char *problem, const char *word)
{
    @throw [NSException exceptionWithName:@"error"
                                   reason:[NSString stringWithFormat:@"%s: %s", problem, word]
                                 userInfo:nil];
}

/* Calls `visit` for each number or pointer in a value, and returns what follows its type. */
static const char *each_scalar(const char *type, char *value,
                               void (^visit)(const char *type, void *value, size_t size))
{
    NSUInteger size, alignment, offset = 0;
    type += strspn(type, "rnNoORVA");
    const char *rest = NSGetSizeAndAlignment(type, &size, NULL);
    if (*type == _C_STRUCT_B) {
        for (type = strchr(type, '=') + 1; *type != _C_STRUCT_E; offset += size) {
            NSGetSizeAndAlignment(type, &size, &alignment);
            offset = (offset + alignment - 1) / alignment * alignment;
            type = each_scalar(type, value + offset, visit);
        }
    } else {
        visit(type, value, size);
    }
    return rest;
}

static unsigned long long read_integer(const char *word, bool is_signed, size_t bits)
{
    char *end;
    errno = 0;
    unsigned long long number =
        is_signed ? (unsigned long long)strtoll(word, &end, 0) : strtoull(word, &end, 0);
    bool is_negative = *word == '-' && number != 0;
    unsigned long long largest = ULLONG_MAX >> (64 - bits + is_signed);
    if (*end || errno || (is_negative ? !is_signed || ~number > largest : number > largest))
        complain("not an integer that fits", word);
    return number;
}

static double read_real(const char *word)
{
    char *end;
    double number = strtod(word, &end);
    if (*end)
        complain("not a number", word);
    return number;
}

id object_named(const char *word)
{
    if (*word == '$') {
        unsigned long long number = read_integer(word + 1, false, 32);
        if (number < 1 || number > kept.count)
            complain("no such object", word);
        return kept[number - 1];
    }
    if (strcmp(word, "nil") == 0)
        return nil;
    id object = objc_getClass(word);
    return object ? object : @(word);
}

static void read_scalar(const char *type, void *value, size_t size, char *word)
{
    if (strchr("cislqCISLQ", *type)) {
        unsigned long long number = read_integer(word, islower((unsigned char)*type), 8 * size);
        memcpy(value, &number, size);
    } else if (*type == _C_BOOL) {
        *(BOOL *)value =
            strcmp(word, "YES") == 0 || (strcmp(word, "NO") != 0 && read_integer(word, false, 1));
    } else if (*type == _C_FLT) {
        *(float *)value = (float)read_real(word);
    } else if (*type == _C_DBL) {
        *(double *)value = read_real(word);
    } else if (*type == _C_CHARPTR) {
        *(char **)value = word;
    } else if (*type == _C_SEL) {
        *(SEL *)value = sel_registerName(word);
    } else if (*type == _C_CLASS || (*type == _C_ID && type[1] != _C_UNDEF)) {
        __autoreleasing id object = object_named(word);
        if (*type == _C_CLASS && object && !object_isClass(object))
            complain("no such class", word);
        *(void **)value = (__bridge void *)object;
    } else if (*type == _C_PTR) {
        *(uintptr_t *)value = read_integer(word, false, 64);
    } else {
        complain("cannot read a value of this type", type);
    }
}

void read_value(const char *type, void *value, char ***words)
{
    each_scalar(type, value, ^(const char *scalar_type, void *scalar, size_t size) {
        if (!**words)
            complain("missing a value of this type", type);
        read_scalar(scalar_type, scalar, size, *(*words)++);
    });
}

static void print_object(id object)
{
    if (!object || object_isClass(object)) {
        printf(" %s", class_getName(object));
        return;
    }
    if (!kept)
        kept = [NSMutableArray new];
    if ([kept indexOfObjectIdenticalTo:object] == NSNotFound)
        [kept addObject:object];
    printf(" $%lu = %s", [kept indexOfObjectIdenticalTo:object] + 1,
           [object description].UTF8String);
}

static void print_scalar(const char *type, const void *value, size_t size)
{
    unsigned long long bits = 0;
    memcpy(&bits, value, size < sizeof bits ? size : sizeof bits);
    if (strchr("cislq", *type)) {
        size_t unused = 64 - 8 * size;
        printf(" %lld", (long long)(bits << unused) >> unused);
    } else if (strchr("CISLQ", *type)) {
        printf(" %llu", bits);
    } else if (*type == _C_BOOL) {
        printf(bits ? " YES" : " NO");
    } else if (*type == _C_FLT || *type == _C_DBL) {
        printf(" %g", *type == _C_FLT ? *(const float *)value : *(const double *)value);
    } else if (*type == _C_CHARPTR) {
        printf(" %s", bits ? *(char *const *)value : "NULL");
    } else if (*type == _C_SEL) {
        printf(" %s", sel_getName(*(const SEL *)value));
    } else if (*type == _C_ID || *type == _C_CLASS) {
        print_object((__bridge id)(*(void *const *)value));
    } else if (*type == _C_PTR) {
        printf(" 0x%llx", bits);
    } else if (*type == _C_VOID) {
        printf(" done");
    } else {
        for (size_t i = 0; i < size; i++)
            printf(" %02x", ((const unsigned char *)value)[i]);
    }
}

void print_value(const char *type, void *value)
{
    each_scalar(type, value, ^(const char *scalar_type, void *scalar, size_t size) {
        print_scalar(scalar_type, scalar, size);
    });
}
