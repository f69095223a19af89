/* mutation_mrc.m: the helpers that mutation.h declares. */
#include "mutation.h"
#include <stdio.h>

/* clang-format off */
#define EACH_NUMBER(apply) \
    apply(0) apply(1) apply(2) apply(3) apply(4) apply(5) apply(6) apply(7) \
    apply(8) apply(9) apply(10) apply(11) apply(12) apply(13) apply(14) apply(15) \
    apply(16) apply(17) apply(18) apply(19) apply(20) apply(21) apply(22) apply(23) \
    apply(24) apply(25) apply(26) apply(27) apply(28) apply(29) apply(30) apply(31)
#define DEFINE_IMP(number) \
    static long return_##number(OBJC_UNRETAINED id self, SEL sel) \
    { (void)self; (void)sel; return number; }
#define NAME_IMP(number) (IMP)return_##number,
/* clang-format on */

EACH_NUMBER(DEFINE_IMP)

IMP imp_numbered(unsigned number)
{
    static const IMP imps[NUMBERED_IMPS] = {EACH_NUMBER(NAME_IMP)};
    return imps[number];
}

Class make_class(Class superclass, const char *name)
{
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

SEL numbered_selector(const char *prefix, unsigned number)
{
    char name[64];
    snprintf(name, sizeof name, "%s%u", prefix, number);
    return sel_registerName(name);
}
