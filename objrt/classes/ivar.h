/* ivar.h: a class's own ivars. */
#ifndef OBJRT_IVAR_H
#define OBJRT_IVAR_H

#include "classes/class.h"

/* The class's own ivars, without its ancestors'. Never NULL, even for Nil. */
const ivar_list_t *objrt_ivars(Class cls);

Ivar objrt_own_ivar(Class cls, const char *name);

#endif
