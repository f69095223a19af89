/*
 * find_object.h: glibc's _dl_find_object, through which libgcc finds the unwind tables.
 *
 * The kernel and the runtime each link without the other, so each uses this macro once.
 */
#pragma once

/* The start of glibc's struct dl_find_object. */
struct found_object {
    const void *flags, *start, *end, *link_map, *eh_frame_hdr;
};

/* All code is in one image, so the address does not matter. */
#define DEFINE_DL_FIND_OBJECT(header) \
    int _dl_find_object(void *address, struct found_object *result) \
    { \
        (void)address; \
        *result = (struct found_object){.eh_frame_hdr = (header)}; \
        return 0; \
    }
