/* asm.h: macros for the boot code's assembly files. */
#ifndef BOOT_ASM_H
#define BOOT_ASM_H
#ifdef __ASSEMBLER__
/* clang-format off */

/* Opens a function that has no caller to return to, so unwinding ends there. */
.macro root_function name
    function \name
    .cfi_undefined x30
.endm

.macro function name
    .section .text.\name, "ax"
    .balign 4
    .global \name
    .type \name, %function
\name:
    .cfi_startproc
.endm

.macro end_function name
    .cfi_endproc
    .size \name, . - \name
.endm

/* Where `symbol` is now, even if the image was loaded at the wrong address. */
.macro address_of register, symbol
    adrp    \register, \symbol
    add     \register, \register, :lo12:\symbol
.endm

/* clang-format on */
#endif
#endif
