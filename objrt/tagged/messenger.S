/* messenger.S: objc_msgSend for an image with tagged pointers, at one more instruction a send. */
#include "dispatch/messenger.h"
#include "tagged/tag_layout.h"

FUNCTION objc_msgSend, global, 5
    .global objrt_tagged_messenger          // what tagged.c names, to link this file
objrt_tagged_messenger:
    cmp x0, #0
    b.le 1f
    ldr w16, [x0]
    JUMP_THROUGH_TABLE

1:  b.eq 4f
    and x10, x0, #(1 << TAG_BITS) - 1
    adrp x11, objrt_tag_classes
    add x11, x11, :lo12:objrt_tag_classes
    ldr w16, [x11, x10, lsl #TAG_CLASS_SIZE_LOG2]
    cbz w16, 3f                             // TAG_EXTENDED has no class
2:  JUMP_THROUGH_TABLE

3:  cmp x10, #TAG_EXTENDED
    b.ne 5f
    ubfx x10, x0, #TAG_EXTENDED_SHIFT, #TAG_EXTENDED_BITS
    add x10, x10, #TAG_FIRST_EXTENDED
    ldr w16, [x11, x10, lsl #TAG_CLASS_SIZE_LOG2]
    cbnz w16, 2b
5:  b objrt_unregistered_tag

4:  RETURN_ZERO
END objc_msgSend
