/* nil.m: what a message to nil returns, in each place that a result can travel. */
#include "../support/support.h"

@protocol NilResults
- (long)wordFrom:(long)word;
- (struct two_words)twoWords;
- (struct four_doubles)doublesFrom:(struct four_doubles)doubles;
- (long double)quadFrom:(long double)quad;
- (struct many_words)manyWords;
@end

static __unsafe_unretained id<NilResults> volatile nobody;

TEST(nil_send_zeroes_result_registers)
{
    CHECK_EQ([nobody wordFrom:5], 0);
    struct two_words words = [nobody twoWords];
    CHECK_EQ(words.first, 0);
    CHECK_EQ(words.second, 0);
    struct four_doubles doubles = [nobody doublesFrom:(struct four_doubles){{1, 2, 3, 4}}];
    for (int i = 0; i < 4; i++)
        CHECK(doubles.values[i] == 0);
    CHECK([nobody quadFrom:1.0L / 3] == 0);
    CHECK_EQ([nobody manyWords].values[7], 0);
}

TEST(nil_send_leaves_an_indirect_result_alone)
{
    long result = 99;
    register uintptr_t receiver __asm__("x0") = 0;
    register SEL sel __asm__("x1") = @selector(manyWords);
    register long *address __asm__("x8") = &result;
    __asm__ volatile("bl objc_msgSend"
                     : "+r"(receiver), "+r"(sel), "+r"(address)
                     :
                     : "x16", "x17", "x30", "v0", "v1", "v2", "v3", "cc", "memory");
    CHECK_EQ(result, 99);
}
