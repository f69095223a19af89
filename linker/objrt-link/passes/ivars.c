/*
 * ivars.c: places a class's ivars: aligned as declared, and above a superclass that is larger than
 * their compiler knew.
 *
 * Assumes that the hierarchy is built, and that code reads each offset from its variable unless
 * that variable is read-only.
 */
#include "passes/passes.h"

/* An ivar of this size may be a buffer that is meant to be aligned, though not beyond a page. */
enum { BUFFER_BYTES = 32, PAGE_BYTES = 4096 };

/* Whether the ivar lies where its type alone would put it after something that ends at `end`. */
static bool follows(const struct ivar *ivar, uint64_t end)
{
    return ivar->offset == end + (-end % ivar->alignment);
}

static uint64_t end_of(const struct ivar *ivar) { return (uint64_t)ivar->offset + ivar->size; }

/* The class's compiler may have seen only the first few of its ancestors' ivars. */
static bool follows_ancestors(const struct class *cls, const struct ivar *first)
{
    for (const struct class *above = cls->superclass; above; above = above->superclass) {
        FOR_EACH(ivar, above->ivars) {
            if (follows(first, end_of(ivar)))
                return true;
        }
    }
    return follows(first, sizeof(uint64_t));
}

/*
 * clang records only the alignment of an ivar's type. One declared on the ivar itself shows as
 * padding before it, unless none was needed, so a buffer keeps whatever alignment its offset has.
 */
static uint32_t needed_alignment(const struct class *cls, const struct ivar *ivar)
{
    bool is_padded = ivar == cls->ivars.items
                         ? !follows_ancestors(cls, ivar)
                         : ivar->offset > end_of(ivar - 1) && !follows(ivar, end_of(ivar - 1));
    uint32_t of_offset = ivar->offset & -ivar->offset;
    if (!is_padded && of_offset > PAGE_BYTES)
        of_offset = PAGE_BYTES;
    return (is_padded || ivar->size >= BUFFER_BYTES) && of_offset > ivar->alignment
               ? of_offset
               : ivar->alignment;
}

/* Reads the offsets as compiled, so it comes before any class slides. */
static void find_alignment(struct class *cls)
{
    cls->ro.alignment = 1;
    FOR_EACH(ivar, cls->ivars) {
        uint32_t alignment = needed_alignment(cls, ivar);
        if (alignment > cls->ro.alignment)
            cls->ro.alignment = alignment;
    }
    if (cls->ro.alignment > OBJECT_ALIGNMENT ||
        (cls->superclass && cls->superclass->flags & CLASS_OVER_ALIGNED))
        cls->flags |= CLASS_OVER_ALIGNED;
}

static void slide(const struct program *program, struct class *cls)
{
    const struct class *superclass = cls->superclass;
    FOR_EACH(ivar, cls->ivars) {
        if (in_range(program->fixed_ivars, ivar->offset_address))
            refuse("%s: ivar %s of class %s must move, as superclass %s has grown to %u bytes from "
                   "%u, but its offset was compiled in as a constant; recompile %s with the "
                   "superclass's real declaration",
                   program->image->name, ivar->name, cls->name, superclass->name,
                   superclass->ro.instance_size, cls->ro.instance_start, cls->name);
    }

    uint64_t distance = superclass->ro.instance_size - cls->ro.instance_start;
    distance += -distance % cls->ro.alignment;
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
    FOR_EACH(item, program->rows)
        find_alignment(*item);
    FOR_EACH(item, program->rows) {
        struct class *cls = *item;
        if (!is_metaclass(cls) && cls->superclass &&
            cls->superclass->ro.instance_size > cls->ro.instance_start)
            slide(program, cls);
    }
}
