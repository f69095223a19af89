/* start.S: the header that booti wants, and the way from there to main. The MMU is off. */
#define THREAD_CONTROL_BLOCK_BYTES 16
#define CPACR_FLOATING_POINT (3 << 20)

    .section .header, "ax"
    .global _start
_start:
    b 1f
    .long 0
    .quad text_offset, image_size
    .quad 0, 0, 0, 0                        // no flags: U-Boot moves it to RAM + text_offset
    .ascii "ARM\x64"
    .long 0

1:  ldr x0, =stack_top
    mov sp, x0
    mov x0, #CPACR_FLOATING_POINT
    msr cpacr_el1, x0
    isb
    ldr x0, =tls_start - THREAD_CONTROL_BLOCK_BYTES
    msr tpidr_el0, x0

    ldr x0, =bss_start
    ldr x1, =bss_end
2:  stp xzr, xzr, [x0], #16
    cmp x0, x1
    b.lo 2b

    mov x29, #0
    bl main
    bl _exit

    .section .note.GNU-stack, "", %progbits
