/*
 * ivars.c: moves a class's ivars up when its superclass is larger than its compiler knew.
 */
#include "program/program.h"

static void slide(const struct program *program, struct class *cls)
{
    const struct class *superclass = cls->superclass;
    uint64_t alignment = 1;
    FOR_EACH(ivar, cls->ivars) {
        if (in_range(program->fixed_ivars, ivar->offset_address))
            refuse("%s: ivar %s of class %s must move, as superclass %s has grown to %u bytes from "
                   "%u, but its offset was compiled in as a constant; recompile %s with the "
                   "superclass's real declaration",
                   program->image->name, ivar->name, cls->name, superclass->name,
                   superclass->ro.instance_size, cls->ro.instance_start, cls->name);
        if (ivar->alignment > alignment)
            alignment = ivar->alignment;
    }

    uint64_t distance = superclass->ro.instance_size - cls->ro.instance_start;
    distance += -distance % alignment;
    if (distance + cls->ro.instance_size > UINT32_MAX)
        refuse("%s: instances of class %s would be 4 GiB or larger", program->image->name,
               cls->name);
    FOR_EACH(ivar, cls->ivars)
        ivar->offset += (uint32_t)distance;
    cls->ro.instance_start += (uint32_t)distance;
    cls->ro.instance_size += (uint32_t)distance;
}

void slide_ivars(struct program *program)
{
    FOR_EACH(item, program->rows) {
        struct class *cls = *item;
        if (!is_metaclass(cls) && cls->superclass &&
            cls->superclass->ro.instance_size > cls->ro.instance_start)
            slide(program, cls);
    }
}
