/* masking_main.c: watches a generated program up to its printf. Wrap main and printf. */
#include <stdio.h>

#include "masking.h"

int __real_main(void);

int __wrap_printf(const char *format, ...)
{
    (void)format;
    return fprintf(stdout, "masked=%lu\n", masking_stop());
}

int __wrap_main(void)
{
    masking_start();
    return __real_main();
}
