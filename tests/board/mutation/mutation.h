/* mutation.h: what the tests that change methods and classes share. */
#ifndef SELFTEST_MUTATION_H
#define SELFTEST_MUTATION_H

#include "../support/support.h"

#define LONG_METHOD "q@:"

enum { NUMBERED_IMPS = 32 };

/* Returns a method that returns `number`, which is below NUMBERED_IMPS. */
IMP imp_numbered(unsigned number);

/* Makes and registers a class. */
Class make_class(Class superclass, const char *name);

/* The selector named `prefix` and then `number`. */
SEL numbered_selector(const char *prefix, unsigned number);

#endif
