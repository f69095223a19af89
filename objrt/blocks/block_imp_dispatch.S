/* block_imp_dispatch.S: calls the block of trampoline x17, with itself and the receiver first. */
#include "blocks/block.h"
#include "arm64/assembly.h"

FUNCTION _objrt_block_imp_dispatch
    dmb ishld                               // the IMP came by a jump, which orders no load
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
