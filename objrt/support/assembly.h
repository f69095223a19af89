/* assembly.h: the bracket around every assembly function in the runtime. */
#ifndef OBJRT_ASSEMBLY_H
#define OBJRT_ASSEMBLY_H
/* clang-format off */

#define POINTER_SIZE_LOG2 3
#define FRAME_RECORD_SIZE 16
#define FLAG_ZERO 4 /* for ccmp */

/*
 * Its own section, so that it is dropped when unused, and unwind information for exceptions. A
 * conditional branch reaches only 1 MiB, so its target shares the section of the function named.
 */
.macro FUNCTION name, binding=global, align=2, section
.ifb \section
    .section .text.\name, "ax", %progbits
.else
    .section .text.\section, "ax", %progbits
.endif
    .p2align \align
    .\binding \name
    .type \name, %function
\name:
    .cfi_startproc
.endm

.macro END name
    .cfi_endproc
    .size \name, . - \name
.endm

.macro PUSH_FRAME
    stp x29, x30, [sp, #-FRAME_RECORD_SIZE]!
    mov x29, sp
    .cfi_def_cfa x29, 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
.endm

.macro POP_FRAME
    mov sp, x29
    ldp x29, x30, [sp], #FRAME_RECORD_SIZE
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
.endm

/* The stack is not executable. */
.section .note.GNU-stack, "", %progbits

#endif
