/* libgcc.c: the two glibc functions that Debian's libgcc expects. */
#include "boot/boot.h"

/* The start of glibc's struct dl_find_object. */
struct found_object {
    uint64_t flags;
    void *start, *end, *link_map, *unwind_index;
};

/* Tells the unwinder where the unwind tables for an address are. */
int _dl_find_object(void *address, struct found_object *result)
{
    (void)address;
    *result = (struct found_object){
        .start = (void *)LINKED(boot_text_start),
        .end = (void *)LINKED(boot_rodata_start),
        .unwind_index = (void *)LINKED(boot_unwind_index),
    };
    return 0;
}

/* Reports no optional CPU features, so that libgcc's atomics use exclusives. */
unsigned long __getauxval(unsigned long type)
{
    (void)type;
    return 0;
}
