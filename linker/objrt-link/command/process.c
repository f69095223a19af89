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
#include "support/files.h"

static volatile sig_atomic_t deferred_signal, running_child;

/* What the last command printed. It is kept in memory, so that a full disk can be reported. */
static int printed[STDERR_FILENO + 1];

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

bool process_run(word_list words)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (printed[stream] > 0)
            close(printed[stream]);
        printed[stream] = memfd_create("printed", MFD_CLOEXEC);
        posix_spawn_file_actions_adddup2(&actions, printed[stream], stream);
    }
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

static char *read_printed(int stream)
{
    off_t size = lseek(printed[stream], 0, SEEK_END);
    char *text = allocate((size_t)size + 1, 1);
    if (size < 0 || pread(printed[stream], text, (size_t)size, 0) != size)
        refuse("cannot read the linker's messages: %s", strerror(errno));
    return text;
}

char *process_run_aside(word_list words)
{
    int kept[COUNT_OF(printed)];
    memcpy(kept, printed, sizeof kept);
    memset(printed, 0, sizeof printed);
    process_run(words);
    char *errors = read_printed(STDERR_FILENO);
    close(printed[STDOUT_FILENO]);
    close(printed[STDERR_FILENO]);
    memcpy(printed, kept, sizeof kept);
    return errors;
}

const char *process_replay(void)
{
    fputs(scratch_restore_names(read_printed(STDOUT_FILENO)), stdout);
    fflush(stdout);
    const char *errors = scratch_restore_names(read_printed(STDERR_FILENO));
    fputs(errors, stderr);
    return errors;
}
