/* libgcc.c: the two glibc functions that Debian's libgcc expects. */
#include "arm64/find_object.h"
#include "boot/boot.h"

DEFINE_DL_FIND_OBJECT((const void *)LINKED(boot_unwind_index))

/* Reports no optional CPU features, so that libgcc's atomics use exclusives. */
unsigned long __getauxval(unsigned long type)
{
    (void)type;
    return 0;
}
