/*
 * script.h: finds where a linker script names other files.
 */
#pragma once

#include "support/job.h"

struct script_name {
    const char *name;  /* without its quotes */
    size_t start, end; /* with them */
};

typedef VECTOR(struct script_name) script_name_list;

/* Those in INPUT, GROUP and AS_NEEDED, and after INCLUDE, in order. */
script_name_list script_names(const char *text);
