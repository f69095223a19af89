/* spoil.S: runs at EL3 ahead of the firmware's stub, and leaves the worst in other registers. */

.macro spoil register, value
    ldr     x0, =\value
    msr     \register, x0
.endm

    spoil   hcr_el2, 0x4C07E038     /* AArch32; trap wfi, ID and MMU registers; steal interrupts */
    spoil   cnthctl_el2, 0          /* trap the physical timer */
    spoil   cptr_el2, 0x800037FF    /* trap floating point */
    spoil   hstr_el2, 0xFFFF
    spoil   mdcr_el2, 0xF60         /* trap the cycle counter and debug registers */
    spoil   vpidr_el2, 0xBAD
    spoil   vmpidr_el2, 0xBAD
    spoil   vttbr_el2, 0xAA << 48
    spoil   sctlr_el1, 0x32D00802   /* big-endian, with alignment checks */
    spoil   cpacr_el1, 0
    spoil   vbar_el1, 0xBAD000
    spoil   tcr_el1, 0x80           /* no table walks */
    spoil   mair_el1, 0x4444
    spoil   mdscr_el1, 0x2001       /* single step */
    spoil   tpidr_el0, 0xBAD
    spoil   tpidr_el1, 0xBAD
    spoil   tpidrro_el0, 0xBAD
    spoil   cntv_ctl_el0, 1
    spoil   cntp_ctl_el0, 1
    spoil   pmccfiltr_el0, 0x80000000
    spoil   fpcr, 0xC00000          /* round towards zero */
    mov     x0, #0
    br      x0
