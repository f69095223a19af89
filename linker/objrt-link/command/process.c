/*
 * process.c: runs the linker, holding back what it prints so that only one link is heard.
 */
#include "command/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "command/scratch.h"
#include "support/files.h"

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

void process_defer_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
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

bool process_run(word_list words)
{
    const int flags = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, scratch_path("stdout"), flags, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, scratch_path("stderr"), flags, 0600);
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
    return status == 0;
}

static const char *replay(const char *name, FILE *stream)
{
    struct bytes printed = file_read(scratch_path(name));
    fwrite(printed.data, 1, printed.size, stream);
    fflush(stream);
    return (const char *)printed.data;
}

const char *process_replay(void)
{
    replay("stdout", stdout);
    return replay("stderr", stderr);
}
