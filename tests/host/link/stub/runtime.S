/*
 * runtime.S: the symbols that objrt-link and compiled code expect of a runtime, and no behaviour.
 *
 * Images linked with it are read, never run.
 */

    .macro stub name
    .globl \name
    .type \name, %function
\name:
    ret
    .size \name, . - \name
    .endm

    .section .text.messenger, "ax"
    stub objc_msgSend
    stub objc_msgSendSuper2
    stub _objc_msgSend_miss
    stub _objc_msgSend_absent
    stub objc_storeStrong

    .section .text.objrt_init, "ax"
    .globl objrt_init
objrt_init:
    .globl objrt_record.1.can.start_runtime._.
objrt_record.1.can.start_runtime._.:
    adrp x0, objrt_image__link_this_program_through_objrt_link_of_the_same_sdk_v1
    b objc_msgSend

    .section .rodata._objc_empty_cache, "a"
    .globl _objc_empty_cache
    .balign 8
_objc_empty_cache:
    .quad 0

    .section .note.GNU-stack, ""
