/* signed_char.m: Objective-C with a host's picolibc that has unsigned char and no %Lf. */
#import <Foundation/Foundation.h>
#include <ctype.h>
#include <objrt/port.h>
#include <stdio.h>

#include "mmu.h"

static char arena[16 * 1024];

/* The macro reads a table that objrt supplies, and the function is the library's. */
#define AGREES(test, c) (!test(c) == !((c) >= 0 && (test)(c)))

int main(void)
{
    mmu_enable(0);
    objrt_init(arena, sizeof arena);
    int agreeing = 0;
    for (int c = -128; c < 256; c++)
        agreeing += AGREES(isspace, c) && AGREES(isupper, c) && AGREES(islower, c) &&
                    AGREES(isdigit, c) && AGREES(isxdigit, c) && AGREES(ispunct, c) &&
                    AGREES(iscntrl, c) && AGREES(isprint, c);
    NSLog(@"%s, %d agree, %.1Lf", @encode(char), agreeing, 2.5L);
    return 0;
}
