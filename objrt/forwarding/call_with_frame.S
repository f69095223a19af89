/* call_with_frame.S: makes a call whose arguments were worked out at run time. */
#include "arm64/assembly.h"
#include <objrt/frame.h>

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

2:  ldp x0, x1, [x9, #OBJRT_FRAME_XN(0)]
    ldp x2, x3, [x9, #OBJRT_FRAME_XN(2)]
    ldp x4, x5, [x9, #OBJRT_FRAME_XN(4)]
    ldp x6, x7, [x9, #OBJRT_FRAME_XN(6)]
    ldr x8, [x9, #OBJRT_FRAME_XN(8)]
#ifndef OBJRT_NO_SIMD
    ldp q0, q1, [x9, #OBJRT_FRAME_VN(0)]
    ldp q2, q3, [x9, #OBJRT_FRAME_VN(2)]
    ldp q4, q5, [x9, #OBJRT_FRAME_VN(4)]
    ldp q6, q7, [x9, #OBJRT_FRAME_VN(6)]
#endif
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
