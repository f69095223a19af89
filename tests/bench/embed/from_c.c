/* from_c.c: workload.m's `send` case, with the class and the loop in plain C. */
#include <objrt/objrt.h>
#include <stdio.h>
#include <stdlib.h>

OBJRT_MESSAGE(same, "same", id);
OBJRT_DEFINE_CLASS(Plain, NSObject);

static id plain_same(id self, SEL sel)
{
    (void)sel;
    return self;
}

OBJRT_INSTANCE_METHODS(Plain, OBJRT_METHOD(same, plain_same));

static __attribute__((noinline)) bool send_same(id receiver, long n)
{
    id result = receiver;
    for (long left = n; left != 0; left--)
        result = OBJRT_SEND(result, same);
    return result == receiver;
}

int main(int argc, char **argv)
{
    return argc != 3 || !send_same(OBJRT_SEND(OBJRT_CLASS(Plain), new), atol(argv[2]));
}
