/* sends.cc: C++ sends messages that a C header declares. */
#include <objrt/selftest.h>

#include "shapes.h"

TEST(cxx_sends)
{
    id counter = OBJRT_SEND(OBJRT_CLASS(PCCounter), new);
    CHECK_EQ(OBJRT_SEND(counter, add, 5), 105);
    CHECK_EQ(OBJRT_SEND(counter, box, 7).sides[4], 105);
    CHECK_EQ(OBJRT_SEND(nil, box, 7).sides[4], 0);
    OBJRT_SEND(counter, set_partner, nil);
    CHECK_STR(sel_getName(OBJRT_SELECTOR(add)), "add:");
    objc_release(counter);
}
