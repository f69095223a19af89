/*
 * fuzz_link.c: a libFuzzer target for all that objrt-link does with a linked image or an archive.
 */
#include <string.h>

#include "elf/archive.h"
#include "output/output.h"
#include "program/miscompiled.h"
#include "report/report.h"

struct sample {
    const uint8_t *data;
    size_t size;
};

/* The last byte of the ELF identification is padding, so it can choose the options. */
static struct options options_for(struct bytes file)
{
    uint8_t choice = file.data[EI_NIDENT - 1];
    return (struct options){.no_table = choice & 1,
                            .table_budget = choice & 2 ? 0 : TABLE_BUDGET_DEFAULT,
                            .block_imps = 4};
}

static void process(void *argument)
{
    const struct sample *sample = argument;
    struct bytes file = {allocate(sample->size, 1), sample->size};
    memcpy(file.data, sample->data, sample->size);
    if (file.size > 0 && file.data[0] == '!') {
        archive_members("input.a", file);
        return;
    }
    struct image *image = image_open("input.elf", file);
    struct options options = options_for(file);
    const struct plan *plan = plan_image(image, &options);
    if (plan) {
        check_compilers_work(plan->program, &(struct inputs){0});
        finish_image(plan);
        warn_of_category_clashes(plan->program);
    }
    print_report(image, plan, &(struct inputs){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    job_run(process, &(struct sample){data, size});
    return 0;
}
