/* aligned.c: a class written in C gets the alignment of its ivars' types. */
#include <objrt/objrt.h>
#include <objrt/selftest.h>

struct pc_line {
    _Alignas(64) char first;
};

OBJRT_DEFINE_CLASS(PCLineAligned, NSObject, (char, before), (struct pc_line, line));

TEST(plain_c_ivars_are_aligned_past_16)
{
    enum { TRIES = 16 };
    id made[TRIES];
    for (int i = 0; i < TRIES; i++) {
        made[i] = objc_alloc(OBJRT_CLASS(PCLineAligned));
        volatile uintptr_t address = (uintptr_t)&OBJRT_IVAR(PCLineAligned, made[i], line);
        CHECK_EQ(address % 64, 0);
    }
    for (int i = 0; i < TRIES; i++)
        objc_release(made[i]);
}
