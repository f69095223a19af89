/* call_with_frame.S: makes a call whose arguments were worked out at run time. */
#include "dispatch/messenger.h"

#define STACK_UNIT 16
#define SAVED_FRAME (-STACK_UNIT) /* from x29 */

/* void objrt_call_with_frame(IMP function, struct objrt_frame *frame, size_t stack_bytes) */
FUNCTION objrt_call_with_frame
    PUSH_FRAME
    str x1, [sp, #SAVED_FRAME]!
    mov x16, x0
    mov x9, x1
    cbz x2, 2f

    /* Pushed from the last to the first, so that an overflow meets the stack's guard. */
    ldr x10, [x9, #OBJRT_FRAME_STACK]
    add x10, x10, x2
1:  ldp x11, x12, [x10, #-STACK_UNIT]!
    stp x11, x12, [sp, #-STACK_UNIT]!
    subs x2, x2, #STACK_UNIT
    b.hi 1b

2:  MOVE_ARGUMENTS ldp, ldr, x9
    blr x16

    ldr x9, [x29, #SAVED_FRAME]
    stp x0, x1, [x9, #OBJRT_FRAME_XN(0)]
#ifndef OBJRT_NO_SIMD
    stp q0, q1, [x9, #OBJRT_FRAME_VN(0)]
    stp q2, q3, [x9, #OBJRT_FRAME_VN(2)]
#endif
    POP_FRAME
    ret
END objrt_call_with_frame
