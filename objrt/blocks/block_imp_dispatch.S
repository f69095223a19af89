/* block_imp_dispatch.S: trampoline number x17 comes here, to call its block with the receiver. */
#include "blocks/block.h"
#include "arm64/assembly.h"

FUNCTION _objrt_block_imp_dispatch
    dmb ishld                               // a send has no barrier, and we must see the slot
    adrp x16, objrt_block_slots
    ldr x16, [x16, :lo12:objrt_block_slots]
    ldr x16, [x16, x17, lsl #POINTER_SIZE_LOG2]
    cmp x16, #0
    b.le 1f
    mov x1, x0
    mov x0, x16
    ldr x17, [x0, #BLOCK_INVOKE_OFFSET]
    br x17
1:  b objrt_block_imp_was_removed
END _objrt_block_imp_dispatch
