/*
 * process.c: runs the linker, holding back what it prints so that only one link is heard.
 */
#include "command/process.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "command/scratch.h"

static volatile sig_atomic_t deferred_signal, running_child;

static void pass_signal_on(void)
{
    if (deferred_signal && running_child)
        kill(running_child, deferred_signal);
}

static void defer(int number)
{
    deferred_signal = number;
    pass_signal_on();
}

/* Unlike SIG_IGN, the linker does not inherit this. */
static void ignore(int number) { (void)number; }

void process_defer_signals(void)
{
    /* A reader that has seen enough, such as head, is no reason to lose the image. */
    signal(SIGPIPE, ignore);
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (signal(signals[i], defer) == SIG_IGN)
            signal(signals[i], SIG_IGN);
}

void process_obey_signal(void)
{
    if (deferred_signal) {
        signal(deferred_signal, SIG_DFL);
        raise(deferred_signal);
    }
}

/* Also closes the file. */
static char *read_printed(int file)
{
    off_t size = lseek(file, 0, SEEK_END);
    char *text = allocate((size_t)size + 1, 1);
    if (size < 0 || pread(file, text, (size_t)size, 0) != size)
        refuse("cannot read the linker's messages: %s", strerror(errno));
    close(file);
    return text;
}

struct outcome process_run(word_list words)
{
    /* What it prints is kept in memory, so that a full disk can be reported. */
    int output = memfd_create("output", MFD_CLOEXEC), errors = memfd_create("errors", MFD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    pid_t child;
    int error = posix_spawnp(&child, words.items[0], &actions, NULL, (char **)words.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        refuse("cannot run %s: %s", words.items[0], strerror(error));

    running_child = child;
    pass_signal_on();
    int status;
    pid_t ended = waitpid(child, &status, 0);
    running_child = 0;
    if (ended < 0)
        refuse("cannot wait for %s: %s", words.items[0], strerror(errno));
    if (deferred_signal)
        refuse("stopped: %s", strsignal(deferred_signal));
    return (struct outcome){status == 0, read_printed(output), read_printed(errors)};
}

void process_replay(struct outcome outcome)
{
    fputs(scratch_restore_names(outcome.output), stdout);
    fflush(stdout);
    fputs(scratch_restore_names(outcome.errors), stderr);
}
