/*
 * start.S: moves the loader out of the way, then enters the upload as the firmware would have.
 *
 * The exception level, the MMU, the caches and the other cores stay as the firmware left them.
 */
#include "boot/image_header.h"

.macro make_code_visible
    dsb     sy
    ic      iallu
    dsb     sy
    isb
.endm

    .section .loader.start, "ax"
    .global _start
_start:
    IMAGE_HEADER 1f, loader_image, (loader_end - _start)

1:  mov     x19, x0
    adr     x0, _start
    ldr     x1, =_start
    ldr     x2, =loader_end
2:  ldr     x3, [x0], #8
    str     x3, [x1], #8
    cmp     x1, x2
    b.lo    2b
    make_code_visible
    ldr     x0, =moved
    br      x0

moved:
    ldr     x20, =loader_image
    mov     sp, x20
    mov     x0, x20
    bl      loader_receive_image
    make_code_visible
    mov     x0, x19
    mov     x1, #0
    mov     x2, #0
    mov     x3, #0
    br      x20
