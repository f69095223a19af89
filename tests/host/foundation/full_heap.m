/* full_heap.m: fills the heap, then does what its argument names. */
#import <Foundation/Foundation.h>

enum { LARGE = 100000 };

static void fill_heap(void)
{
    static void *volatile block;
    for (size_t size = 1UL << 30; size >= LARGE / 100; size /= 2)
        while ((block = malloc(size)))
            ;
}

int main(int argc, char **argv)
{
    NSString *name = @(argv[argc - 1]);
    NSString *text = [@"" stringByPaddingToLength:LARGE withString:@"x" startingAtIndex:0];
    NSMutableString *string = [NSMutableString new];
    NSMutableArray *array = [NSMutableArray new];
    NSMutableDictionary *dictionary = [NSMutableDictionary new];
    NSMutableData *data = [NSMutableData new];
    NSMutableArray *cache = [NSMutableArray new];
    @autoreleasepool {
        NSMutableData *cached = [NSMutableData new];
        cached.length = 2 * LARGE;
        [cache addObject:cached];
    }
    fill_heap();

    if ([name isEqual:@"recover"]) {
        printf("%s, ", [NSMutableData dataWithLength:LARGE] ? "data" : "nil");
        [cache removeAllObjects];
        printf("then %lu bytes\n", [NSMutableData dataWithLength:LARGE].length);
        return 0;
    }
    for (int i = 0; i < LARGE; i++) {
        if ([name isEqual:@"string"])
            [string appendString:text];
        else if ([name isEqual:@"substring"])
            (void)[text substringFromIndex:1];
        else if ([name isEqual:@"format"])
            [string appendFormat:@"%@", text];
        else if ([name isEqual:@"array"])
            [array addObject:text];
        else if ([name isEqual:@"dictionary"])
            dictionary[@(i)] = text;
        else
            [data increaseLengthBy:LARGE];
    }
    return 0;
}
