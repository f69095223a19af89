/*
 * main.c: objrt-link. Links until the image has the room it needs, then finishes it in place.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/libraries.h"
#include "command/lto.h"
#include "command/process.h"
#include "command/scratch.h"
#include "output/output.h"
#include "program/mistakes.h"
#include "report/report.h"

struct session {
    struct options options;
    struct command command;
    word_list archives;
    struct needs granted; /* what the next link is given */
    unsigned links;
    bool is_settled; /* the next link takes the same files as the last */
    bool is_done;
};

static word_list linker_additions(const struct session *session)
{
    word_list symbols = {0}, words = lto_options(&session->command);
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

/* Returns the path of what the linker wrote. */
static const char *run_linker(const struct session *session, word_list additions)
{
    const char *linked = scratch_path("image");
    if (!process_run(command_words(&session->command, additions, linked)))
        refuse_failed_link(session);
    if (!file_identity(linked)) {
        process_replay();
        refuse("the link command did not write %s", session->command.output);
    }
    return linked;
}

/* The result is an object file, whose metadata the final link will finish. */
static void link_partially(const struct session *session)
{
    const char *linked = run_linker(session, lto_options(&session->command));
    process_replay();
    scratch_publish(linked, file_read(linked), session->command.output);
}

static void link_once(void *argument)
{
    struct session *session = argument;
    const char *output = session->command.output;
    const char *linked = run_linker(session, linker_additions(session));
    struct bytes file = file_read(linked);
    struct image *image = image_open(output, file);
    const struct plan *plan = plan_image(image, &session->options);
    if (plan && !grant(session, &plan->needs))
        return;
    process_replay();
    if (plan) {
        finish_image(plan);
        warn_of_category_clashes(plan->program);
    }
    if (session->options.report)
        print_report(image, plan, session->archives.items, session->archives.count);
    scratch_publish(linked, file, output);
    session->is_done = true;
}

/* The old output is about to be removed. */
static void check_output_is_no_input(const struct command *command)
{
    const char *output = file_identity(command->output);
    for (size_t i = 1; output && i < command->arguments.count; i++) {
        const char *path = command->arguments.items[i].text;
        const char *input = file_identity(path);
        if (input && strcmp(input, output) == 0 && file_starts_with(path, ""))
            refuse("%s is both an input and the output", command->output);
    }
}

static void run(void *arguments)
{
    struct session session = {.options = options_parse((char **)arguments),
                              .granted.reservation = least_reservation()};
    if (!session.options.link_command)
        return;
    session.command = command_parse(session.options.link_command);
    check_output_is_no_input(&session.command);
    process_defer_signals();
    scratch_open(session.command.output);
    if (command_is_partial(&session.command)) {
        link_partially(&session);
        return;
    }
    session.archives = libraries_pull_classes(&session.command);
    while (!session.is_done) {
        session.links++;
        const char *refusal = job_run(link_once, &session);
        if (refusal)
            refuse("%s", refusal);
    }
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
