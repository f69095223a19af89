/* vectors.S: carries exceptions to the kernel. Only an interrupt returns to the program. */
#include "arm64/assembly.h"
#include "boot/layout.h"

#define VECTOR_SIZE         0x80
#define VECTOR_TABLE_LOG2   11
#define PSTATE_SP_EL1_BIT   0

#define SEMIHOSTING_CALL    0xF000
#define SEMIHOSTING_EXIT    0x18
#define APPLICATION_EXIT    0x20026

/* The stack may be what failed, so the registers go to the fault stack, whose top is TPIDR_EL1. */
.macro fault_vector vector
    .balign VECTOR_SIZE
    msr     tpidrro_el0, x0
    mrs     x0, tpidr_el1
    sub     x0, x0, #FAULT_SIZE
    str     x1, [x0, #FAULT_X(1)]
    mov     x1, #\vector
    b       objrt_boot_take_fault
.endm

.macro push first, second
    stp     \first, \second, [sp, #-16]!
.endm

.macro pop first, second
    ldp     \first, \second, [sp], #16
.endm

ROOT_FUNCTION objrt_boot_vectors, align=VECTOR_TABLE_LOG2
    /* From a program, on SP_EL0. */
    fault_vector VECTOR_SYNCHRONOUS
    .balign VECTOR_SIZE
    b       objrt_boot_take_interrupt
    fault_vector VECTOR_FIQ
    fault_vector VECTOR_SERROR
    /* From a handler, on SP_EL1. Nothing runs at EL0, so the table's other half is left out. */
    fault_vector VECTOR_SYNCHRONOUS
    fault_vector VECTOR_IRQ
    fault_vector VECTOR_FIQ
    fault_vector VECTOR_SERROR
END objrt_boot_vectors

/* Unwinding for a throw ends here. A backtrace goes on, through the boot_interrupt_record. */
ROOT_FUNCTION objrt_boot_take_interrupt
    push    x0, x1
    push    x2, x3
    push    x4, x5
    push    x6, x7
    push    x8, x9
    push    x10, x11
    push    x12, x13
    push    x14, x15
    push    x16, x17
    mrs     x0, fpcr
    mrs     x1, fpsr
    push    x0, x1
    msr     fpcr, xzr
    /* All 32 in full: a C function preserves only the low halves of v8 to v15. */
    .irp    pair, "q0, q1", "q2, q3", "q4, q5", "q6, q7", "q8, q9", "q10, q11", "q12, q13", \
            "q14, q15", "q16, q17", "q18, q19", "q20, q21", "q22, q23", "q24, q25", "q26, q27", \
            "q28, q29", "q30, q31"
    stp     \pair, [sp, #-32]!
    .endr
    /* A struct boot_interrupt_record. */
    mrs     x0, elr_el1
    stp     x29, x0, [sp, #-INTERRUPT_RECORD_SIZE]!
    stp     x30, x18, [sp, #INTERRUPT_RECORD_LINK]
    mov     x29, sp

    .global objrt_boot_interrupt_call
objrt_boot_interrupt_call:
    bl      objrt_kernel_interrupt

    ldp     x30, x18, [sp, #INTERRUPT_RECORD_LINK]
    ldp     x29, x0, [sp], #INTERRUPT_RECORD_SIZE
    .irp    pair, "q30, q31", "q28, q29", "q26, q27", "q24, q25", "q22, q23", "q20, q21", \
            "q18, q19", "q16, q17", "q14, q15", "q12, q13", "q10, q11", "q8, q9", "q6, q7", \
            "q4, q5", "q2, q3", "q0, q1"
    ldp     \pair, [sp], #32
    .endr
    pop     x0, x1
    msr     fpcr, x0
    msr     fpsr, x1
    pop     x16, x17
    pop     x14, x15
    pop     x12, x13
    pop     x10, x11
    pop     x8, x9
    pop     x6, x7
    pop     x4, x5
    pop     x2, x3
    pop     x0, x1
    eret
END objrt_boot_take_interrupt

/* x0 is the struct boot_fault to finish, x1 the vector, and TPIDRRO_EL0 the old x0. */
ROOT_FUNCTION objrt_boot_take_fault
    str     x1, [x0, #FAULT_VECTOR]
    mrs     x1, tpidrro_el0
    str     x1, [x0, #FAULT_X(0)]
    .irp    n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, \
            24, 25, 26, 27, 28, 29, 30
    str     x\n, [x0, #FAULT_X(\n)]
    .endr
    mrs     x1, elr_el1
    ADDRESS_OF x2, .Ldevice_load
    cmp     x1, x2
    b.ne    4f
    b       .Lno_device                     // in another section, perhaps beyond b.eq's reach
4:  str     x1, [x0, #FAULT_PC]
    mrs     x2, spsr_el1
    str     x2, [x0, #FAULT_PSTATE]
    mov     x3, sp
    tbnz    x2, #PSTATE_SP_EL1_BIT, 1f
    mrs     x3, sp_el0
1:  str     x3, [x0, #FAULT_SP]
    mov     sp, x0

    ADDRESS_OF x2, .Lsemihosting_call
    cmp     x1, x2
    b.ne    3f
    b       .Lno_semihosting
3:  mrs     x1, sctlr_el1
    tbz     x1, #SCTLR_MMU_BIT, 2f
    bl      objrt_kernel_fault
2:  bl      objrt_boot_fail_at_fault
    udf     #0
END objrt_boot_take_fault

/*
 * If the load faults, boot_take_fault jumps to .Lno_device with x3 and up unchanged. The fault
 * overwrites three system registers, so they are saved first.
 */
FUNCTION objrt_boot_device_answers
    mrs     x3, tpidrro_el0
    mrs     x4, elr_el1
    mrs     x5, spsr_el1
    mov     w6, #1
.Ldevice_load:
    ldr     w0, [x0]
1:  msr     tpidrro_el0, x3
    msr     elr_el1, x4
    msr     spsr_el1, x5
    mov     w0, w6
    ret
.Lno_device:
    mov     w6, #0
    adr     x0, 1b
    msr     elr_el1, x0
    eret
END objrt_boot_device_answers

/* With no debugger to serve it, hlt is an undefined instruction, and the fault comes back here. */
ROOT_FUNCTION objrt_boot_halt
    mov     w19, w0
    ldr     x0, =APPLICATION_EXIT
    push    x0, x19
    mov     x1, sp
    mov     x0, #SEMIHOSTING_EXIT
.Lsemihosting_call:
    hlt     #SEMIHOSTING_CALL
.Lno_semihosting:
    cmp     w19, #0
    cset    w0, eq
    bl      objrt_board_halt
    udf     #0
END objrt_boot_halt
