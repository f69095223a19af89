/* lock_order.c: takes two of the runtime's locks, in the wrong order if given an argument. */
#define OBJRT_DEBUG
#include <objc/runtime.h>
#include <stdio.h>

#include "support/lock.h"

int main(int argc, char **argv)
{
    (void)argv;
    spinlock_t lock = {0};
    enum lock_rank rank = argc > 1 ? RANK_ARENA : RANK_STRIPE;
    interrupts_t interrupts = spin_lock(&lock, rank);
    int classes = objc_getClassList(NULL, 0); /* takes the runtime lock */
    spin_unlock(&lock, rank, interrupts);
    printf("counted %d classes\n", classes);
}
