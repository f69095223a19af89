/* imps.m: IMPs made from blocks. */
#include "../support/support.h"

enum { DEFAULT_LIMIT = 4096 };

static IMP imp_returning(Counted *obj)
{
    return imp_implementationWithBlock(^(id self) {
        (void)self;
        return obj.number;
    });
}

BALANCED_TEST(block_imp_gets_the_receiver_and_every_argument)
{
    Counted *receiver = [[Counted alloc] initWithNumber:1];
    long captured = 9;
    IMP imp =
        imp_implementationWithBlock(^(Counted *self, long x2, struct many_words big, double d0,
                                      struct two_words x4, struct two_words x6, long spilled) {
            return (struct many_words){
                {self.number, x2, big.values[7], (long)d0, x4.first, x6.second, spilled, captured}};
        });
    struct many_words (*call)(id, SEL, long, struct many_words, double, struct two_words,
                              struct two_words, long) = (__typeof__(call))imp;
    struct many_words result = call(receiver, @selector(self), 2, (struct many_words){{[7] = 3}}, 4,
                                    (struct two_words){5, 0}, (struct two_words){0, 6}, 7);
    const struct many_words expected = {{1, 2, 3, 4, 5, 6, 7, 9}};
    CHECK_EQ(memcmp(&result, &expected, sizeof result), 0);
    CHECK(imp_removeBlock(imp));
}

BALANCED_TEST(block_imp_owns_its_block_until_removed)
{
    IMP imp = imp_returning([[Traced alloc] initWithNumber:1]);
    CHECK_EQ(call_long(imp, nil, NULL), 1);
    @autoreleasepool {
        CHECK_EQ(((long (^)(id))imp_getBlock(imp))(nil), 1);
    }
    CHECK_TRACE("");
    CHECK(imp_removeBlock(imp));
    CHECK_TRACE("1");
    CHECK_EQ(imp_getBlock(imp), nil);
    CHECK(!imp_removeBlock(imp));
}

TEST(block_imp_functions_refuse_other_imps)
{
    IMP ordinary = [NSObject instanceMethodForSelector:@selector(hash)];
    CHECK_EQ(imp_getBlock(ordinary), nil);
    CHECK_EQ(imp_getBlock(NULL), nil);
    CHECK(!imp_removeBlock(ordinary));
    CHECK(!imp_removeBlock(NULL));
}

BALANCED_TEST(block_imps_fill_their_room_and_reuse_it)
{
    static IMP imps[DEFAULT_LIMIT];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < DEFAULT_LIMIT; i++)
            imps[i] = imp_returning([[Counted alloc] initWithNumber:i + round]);
        for (int i = 0; i < DEFAULT_LIMIT; i++) {
            CHECK_EQ(call_long(imps[i], nil, NULL), i + round);
            CHECK(imp_removeBlock(imps[i]));
        }
    }
}

TEST_FATAL(block_imps_past_the_limit, "--block-imps")
{
    for (int i = 0; i <= DEFAULT_LIMIT; i++)
        imp_returning(nil);
}

TEST_FATAL(block_imp_called_after_removal, "removed by imp_removeBlock")
{
    IMP imp = imp_returning(nil);
    imp_removeBlock(imp);
    call_long(imp, [Counted new], @selector(number));
}
