/*
 * unwinding.c: tells the runtime where the unwind tables are, and ends the chain of frames at the
 * entry point.
 *
 * Assumes that an entry point with an empty unwind record never returns. A start-up routine with no
 * prologue, such as picolibc's, has one. It says that the caller is at x30, which points back into
 * the routine, so a search for a handler would never end.
 */
#include "elf/eh_frame.h"
#include "passes/passes.h"

static bool is_all_zero(struct bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] != 0)
            return false;
    return true;
}

void write_unwinding(struct program *program)
{
    struct image *image = program->image;
    addr32_t index = program->descriptor.eh_frame_hdr = eh_frame_index(image);
    if (!program->can.unwind)
        return;
    if (index == 0)
        refuse("%s uses exceptions but has no .eh_frame_hdr; link with --eh-frame-hdr, and give "
               ".eh_frame_hdr and .eh_frame output sections of their own",
               image->name);
    struct fde fde;
    if (eh_frame_find(image, index, image->header.e_entry, &fde) && is_all_zero(fde.rest)) {
        fde.header.code_size = 0;
        IMAGE_WRITE(image, fde.address, fde.header);
    }
}
