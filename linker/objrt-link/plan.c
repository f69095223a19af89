/*
 * plan.c: works out, from one link's result, what the image needs.
 */
#include "plan.h"

#include "abi/image_layout.h"
#include "output/output.h"
#include "program/mistakes.h"

struct reservation least_reservation(void)
{
    return (struct reservation){{[AREA_ABSENT_STUB] = STUB_MISS - STUB_ABSENT,
                                 [AREA_MISS_STUB] = INSTRUCTION_BYTES,
                                 [AREA_DESCRIPTOR] = sizeof(struct objrt_image)}};
}

static struct reservation measure(const struct plan *plan, const struct options *options)
{
    const struct program *program = plan->program;
    const struct image *image = program->image;
    struct reservation reservation = least_reservation();
    uint64_t *sizes = reservation.sizes;
    sizes[AREA_GUARDS] = guards_size(plan->table.guard_count);
    sizes[AREA_THUNKS] = (uint64_t)plan->table.thunk_count * THUNK_BYTES;
    sizes[plan->changes_methods ? AREA_RAM_TABLE : AREA_FLASH_TABLE] = plan->table.size;
    sizes[AREA_CLASS_LIST] = program->classes.count * sizeof(addr32_t);
    sizes[AREA_LOAD_LIST] = program->loads.count * sizeof(load_t);
    sizes[AREA_STRUCT_TABLE] = plan->structs.bytes.count;
    FOR_EACH(cls, program->rows)
        sizes[AREA_MERGED_LISTS] += merged_lists_size(*cls);
    if (plan->changes_methods)
        sizes[AREA_NODES] = program->rows.count * sizeof(class_node_t);
    if (image_symbol(image, "sel_registerName"))
        sizes[AREA_SELECTOR_INDEX] = name_index_size(program->selectors.count);
    if (image_symbol(image, "objrt_class_named"))
        sizes[AREA_CLASS_INDEX] = name_index_size(program->classes.count);
    if (image_symbol(image, "objrt_protocol_named"))
        sizes[AREA_PROTOCOL_INDEX] = name_index_size(program->protocols.count);
    if (image_symbol(image, BLOCK_DISPATCH_SYMBOL)) {
        sizes[AREA_BLOCK_TRAMPOLINES] = (uint64_t)options->block_imps * BLOCK_TRAMPOLINE_BYTES;
        sizes[AREA_BLOCK_SLOTS] = options->block_imps * sizeof(uint64_t);
    }
    return reservation;
}

struct plan *plan_image(struct image *image, const struct options *options)
{
    if (!check_image(image, options->allow_dynamic))
        return NULL;
    struct program *program = read_metadata(image);
    build_hierarchy(program);
    merge_categories(program);
    compute_class_flags(program);
    slide_ivars(program);
    order_loads(program);

    struct plan *plan = allocate(1, sizeof *plan);
    plan->program = program;
    plan->changes_methods = image_symbol(image, IMAGE_CHANGES_METHODS_SYMBOL);
    plan->table = plan_table(program, options, plan->changes_methods);
    plan->structs = plan_struct_table(program);
    plan->needs = (struct needs){measure(plan, options), find_demands(program)};
    return plan;
}
