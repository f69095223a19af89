/* ivar.h: a class's own ivars. */
#pragma once

#include "classes/class.h"

/* The class's own ivars, without its ancestors'. Never NULL, even for Nil. */
const ivar_list_t *objrt_ivars(Class cls);

Ivar objrt_own_ivar(Class cls, const char *name);
