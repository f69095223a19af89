/* from_c.c: blocks work in plain C. */
#include <Block.h>
#include <objrt/selftest.h>

typedef int (^Counter)(void);

static Counter make_counter(int step)
{
    __block int total = 0;
    return Block_copy(^{
        return total += step;
    });
}

TEST(blocks_work_in_c)
{
    Counter twos = make_counter(2), fives = make_counter(5);
    CHECK_EQ(twos(), 2);
    CHECK_EQ(fives(), 5);
    CHECK_EQ(twos(), 4);
    Block_release(twos);
    Block_release(fives);
}
