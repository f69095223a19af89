/* value_jobs.m: jobs for values, numbers, signatures, invocations and errors; see growth.h. */
#include "growth.h"

typedef struct __attribute__((objc_boxable)) {
    double x, y;
} Point;

static const char *repeated(NSString *before, NSString *part, NSUInteger count, NSString *after)
{
    NSMutableString *text = [before mutableCopy];
    while (count-- > 0)
        [text appendString:part];
    [text appendString:after];
    return strdup(text.UTF8String);
}

static void use_values(void)
{
    const char *type = repeated(@"{Long=", @"{Pair=ci}", size, @"}");
    void *bytes = calloc(size, 8);
    NSValue *value = [NSValue value:bytes withObjCType:type];
    NSValue *twin = [NSValue value:bytes withObjCType:type];
    ONCE("NSGetSizeAndAlignment", USE(NSGetSizeAndAlignment(type, NULL, NULL)));
    ONCE("+[NSValue valueWithBytes:objCType:]", USE([NSValue valueWithBytes:bytes objCType:type]));
    ONCE("-[NSValue getValue:]", [value getValue:bytes]);
    ONCE("-[NSValue hash]", USE(value.hash));
    ONCE("-[NSValue isEqual:]", USE([value isEqual:twin]));
    ONCE("-[NSValue description]", USE(value.description));
    EACH("-[NSValue objCType]", USE(value.objCType));
    free(bytes);
}

static void use_invocations(void)
{
    NSUInteger count = size / 4; /* a call's arguments are limited to 32 KiB */
    const char *types = repeated(@"v@:", @"@", count, @"");
    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types];
    NSMethodSignature *twin = [NSMethodSignature signatureWithObjCTypes:types];
    ONCE("+[NSMethodSignature signatureWithObjCTypes:]",
         USE([NSMethodSignature signatureWithObjCTypes:repeated(@"v@:", @"{P=ii}", count, @"")]));
    ONCE("-[NSMethodSignature hash]", USE(signature.hash));
    ONCE("-[NSMethodSignature isEqual:]", USE([signature isEqual:twin]));
    EACH("-[NSMethodSignature getArgumentTypeAtIndex:]",
         USE([signature getArgumentTypeAtIndex:i / 4]));
    ONCE("+[NSInvocation invocationWithMethodSignature:]",
         USE([NSInvocation invocationWithMethodSignature:signature]));

    NSInvocation *call = [NSInvocation invocationWithMethodSignature:signature];
    __unsafe_unretained id object = signature;
    call.selector = @selector(hash);
    EACH("-[NSInvocation setArgument:atIndex:]", [call setArgument:&object atIndex:2 + i / 4]);
    EACH("-[NSInvocation getArgument:atIndex:]", [call getArgument:&object atIndex:2 + i / 4]);
    ONCE("-[NSInvocation retainArguments]", [call retainArguments]);
    EACH("-[NSInvocation setArgument:atIndex:], retained", [call setArgument:&object
                                                                     atIndex:2 + i / 4]);
    ONCE("-[NSInvocation invokeWithTarget:]", [call invokeWithTarget:@"target"]);
}

static void use_errors(void)
{
    NSMutableDictionary *info = [NSMutableDictionary new];
    for (NSUInteger i = 0; i < size; i++)
        info[@(i).stringValue] = @(i);
    NSString *text = [NSString stringWithFormat:@"%s", repeated(@"", @"é", size, @"")];
    NSError *error = [NSError errorWithDomain:text code:1 userInfo:info];
    NSError *twin = [NSError errorWithDomain:text code:1 userInfo:info];
    ONCE("+[NSError errorWithDomain:code:userInfo:]", USE([NSError errorWithDomain:text
                                                                              code:1
                                                                          userInfo:info]));
    ONCE("-[NSError hash]", USE(error.hash));
    ONCE("-[NSError isEqual:]", USE([error isEqual:twin]));
    ONCE("-[NSError description]", USE(error.description));
    ONCE("-[NSError localizedDescription]", USE(error.localizedDescription));
    ONCE("-[NSException description]",
         USE([NSException exceptionWithName:text reason:text userInfo:info].description));
    ONCE(
        "+[NSException raise:format:]", @try { [NSException raise:text format:@"%@", text]; }
        @catch (NSException *caught) { USE(caught); });
}

/* A signature cannot be copied, and so be a key; its hash stands for it. */
static void use_keys(NSString *kind, id (^key)(NSUInteger i))
{
    NSMutableDictionary *table = [NSMutableDictionary new];
    EACH([@"keys that are " stringByAppendingString:kind].UTF8String, table[key(i)] = kind);
    if (table.count != size)
        abort();
}

int main(int argc, char **argv)
{
    size = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    use_values();
    use_invocations();
    use_errors();
    use_keys(@"points", ^(NSUInteger i) {
        NSUInteger row = i / 100;
        Point point = {(double)row, (double)(i % 100)};
        return @(point);
    });
    use_keys(@"adjoining ranges", ^(NSUInteger i) {
        return [NSValue valueWithRange:NSMakeRange(i << 12, 1 << 12)];
    });
    use_keys(@"pointers", ^(NSUInteger i) {
        return [NSValue valueWithPointer:(char *)&size + (i << 12)];
    });
    use_keys(@"fractions", ^(NSUInteger i) {
        return @((double)i / 1024);
    });
    use_keys(@"high bits", ^(NSUInteger i) {
        return @(i << 48);
    });
    use_keys(@"hashes of signatures", ^(NSUInteger i) {
        NSString *types = [NSString stringWithFormat:@"{S=[%luc]}@:", i + 1];
        return @([NSMethodSignature signatureWithObjCTypes:types.UTF8String].hash);
    });
    use_keys(@"errors with one code", ^(NSUInteger i) {
        return [NSError errorWithDomain:@"bus" code:5 userInfo:@{@"address" : @(i)}];
    });
}
