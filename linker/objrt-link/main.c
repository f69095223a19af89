/*
 * main.c: objrt-link. Links until the image has the room it needs, then finishes it in place.
 */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/destination.h"
#include "command/lto.h"
#include "command/order.h"
#include "command/process.h"
#include "command/scratch.h"
#include "output/output.h"
#include "program/miscompiled.h"
#include "program/mistakes.h"
#include "report/report.h"

struct session {
    struct options options;
    struct command command; /* as it was given */
    struct command ordered; /* as it is run */
    struct inputs inputs;
    const char *linked;   /* where the linker writes */
    struct needs granted; /* what the next link is given */
    unsigned links;
    bool is_settled; /* the next link takes the same files as the last */
    bool is_done;
};

static word_list linker_additions(const struct session *session)
{
    const struct command *command = &session->command;
    word_list symbols = {0}, words = lto_options(command);
    APPEND(words, inputs_option());
    if (command->map)
        APPEND(words, destination_map_option());
    /* Otherwise a full disk kills it, with no word of why. */
    if (command_uses_lld(command))
        APPEND(words, "--no-mmap-output-file");
    if (command_is_partial(command))
        return words;

    /* The first link forces nothing, so that a program without the runtime is left as it is. */
    for (enum area area = 0; session->links > 1 && area < AREA_COUNT; area++)
        if (session->granted.reservation.sizes[area] > 0)
            APPEND(symbols, area_symbol(area));
    for (size_t i = 0; i < DEMAND_COUNT; i++)
        if (session->granted.demands.symbols[i])
            APPEND(symbols, session->granted.demands.symbols[i]);
    FOR_EACH(symbol, symbols)
        APPEND(words, format_text("--undefined=%s", *symbol));

    const char *archive = scratch_path("reserved.a");
    reservation_write_archive(&session->granted.reservation, archive);
    APPEND(words, "--no-whole-archive");
    APPEND(words, archive);
    return words;
}

__attribute__((noreturn)) static void refuse_failed_link(const struct session *session)
{
    const char *output = session->command.output;
    const char *errors = process_replay();
    destination_write_map(&session->command);
    if (strstr(errors, strerror(ENOSPC)) || strstr(errors, strerror(EDQUOT)))
        refuse("cannot link %s: the temporary folder %s is full; make room there, or set TMPDIR",
               output, scratch_parent());
    const char *advice = explain_link_errors(errors);
    if (advice)
        refuse("cannot link %s: %s", output, advice);
    if (session->links > 1 && strstr(errors, "overflow")) {
        uint64_t total = 0;
        for (enum area area = 0; area < AREA_COUNT; area++)
            total += session->granted.reservation.sizes[area];
        refuse("cannot link %s: its memory is too full for the %" PRIu64 " bytes of tables that "
               "objrt-link adds; a lower --table-budget or --block-imps, or --no-table, saves room",
               output, total);
    }
    refuse("cannot link %s: %s failed", output, session->command.arguments.items[0].text);
}

/* Says whether the link was given all that it needs. If not, the next one will be. */
static bool grant(struct session *session, const struct needs *needs)
{
    struct needs *granted = &session->granted;
    bool demands_more = false;
    for (size_t i = 0; i < DEMAND_COUNT; i++) {
        if (needs->demands.symbols[i] && !granted->demands.symbols[i]) {
            granted->demands.symbols[i] = needs->demands.symbols[i];
            demands_more = true;
        }
    }
    bool fits = memcmp(&needs->reservation, &granted->reservation, sizeof needs->reservation) == 0;
    granted->reservation = needs->reservation;

    /* Sizes follow from what is linked, so they settle one link after the demands do. */
    if (!fits && session->is_settled)
        refuse("%s differs from one link to the next", session->command.output);
    session->is_settled = !demands_more;
    return fits && !demands_more;
}

/* Links, and again if the linker's list of inputs shows that their order needs mending. */
static void run_linker(struct session *session)
{
    bool succeeded, was_in_order;
    do {
        succeeded = process_run(
            command_words(&session->ordered, linker_additions(session), session->linked));
        inputs_learn(&session->inputs, &session->ordered);
        destination_check(&session->command, &session->inputs);
        struct command ordered = command_in_order(&session->command, &session->inputs);
        was_in_order = command_equals(&ordered, &session->ordered);
        session->ordered = ordered;
        session->is_settled &= was_in_order;
    } while (!was_in_order);
    if (!succeeded)
        refuse_failed_link(session);
    if (!file_identity(session->linked)) {
        process_replay();
        refuse("the link command did not write %s", session->command.output);
    }
}

static void finish_if_it_fits(void *argument)
{
    struct session *session = argument;
    struct bytes file = file_read(session->linked);
    struct image *image = image_open(session->command.output, file);
    const struct plan *plan = plan_image(image, &session->options);
    if (plan && !grant(session, &plan->needs))
        return;
    process_replay();
    if (plan) {
        check_compilers_work(plan->program, &session->inputs);
        finish_image(plan);
        warn_of_category_clashes(plan->program);
    }
    if (session->options.report)
        print_report(image, plan, &session->inputs);
    destination_write(&session->command, &session->inputs, session->linked, file);
    session->is_done = true;
}

static void link_program(struct session *session)
{
    const struct command *command = &session->command;
    process_defer_signals();
    inputs_guess(&session->inputs, command);
    destination_check(command, &session->inputs);
    scratch_open();
    session->linked = scratch_stand_in(command->output, "output");
    session->ordered = command_in_order(command, &session->inputs);
    if (command_is_partial(command)) {
        /* The result is an object file, whose metadata the final link will finish. */
        run_linker(session);
        process_replay();
        destination_write(command, &session->inputs, session->linked, file_read(session->linked));
        return;
    }
    while (!session->is_done) {
        session->links++;
        run_linker(session);
        const char *refusal = job_run(finish_if_it_fits, session);
        if (refusal)
            refuse("%s", refusal);
    }
}

static void remove_stale_output(void *argument)
{
    const struct session *session = argument;
    destination_remove_stale(&session->command, &session->inputs);
}

static void run(void *arguments)
{
    struct session *session = allocate(1, sizeof *session);
    session->granted.reservation = least_reservation();
    /* The command is read first, so that even a wrong option leaves no stale output. */
    char **words = options_link_command((char **)arguments);
    if (words) {
        session->command = command_parse(words);
        job_on_refusal(remove_stale_output, session);
    }
    session->options = options_parse((char **)arguments);
    if (session->options.link_command)
        link_program(session);
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *refusal = job_run(run, (void *)(argv + 1));
    scratch_close();
    process_obey_signal();
    if (!refusal)
        return EXIT_SUCCESS;
    fprintf(stderr, "objrt-link: %s\n", refusal);
    return EXIT_FAILURE;
}
