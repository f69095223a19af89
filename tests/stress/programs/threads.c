/* threads.c: the runtime on Linux threads. STRESS_STEPS sets how much mixed work each does. */
#include <objc/message.h>
#include <objc/objc-sync.h>
#include <objc/runtime.h>
#include <objrt/selftest.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "mixed_work.h"

enum { THREADS = 4, DEFAULT_STEPS = 1500, PAUSE_US = 50000 };

static uint64_t steps = DEFAULT_STEPS;

static void *run_worker(void *argument)
{
    struct worker *worker = argument;
    while (worker->steps < steps)
        work_step(worker);
    return NULL;
}

TEST(mixed_work_on_threads)
{
    const char *setting = getenv("STRESS_STEPS");
    if (setting != NULL)
        steps = strtoull(setting, NULL, 10);
    pthread_t threads[THREADS];
    struct worker workers[THREADS];
    work_begin();
    for (unsigned i = 0; i < THREADS; i++) {
        workers[i] = (struct worker){.number = i, .seed = i};
        CHECK_EQ(pthread_create(&threads[i], NULL, run_worker, &workers[i]), 0);
    }
    for (unsigned i = 0; i < THREADS; i++)
        CHECK_EQ(pthread_join(threads[i], NULL), 0);
    work_end();
}

static int initializations;

static void initialize_slowly(Class cls, SEL selector)
{
    (void)selector;
    objc_sync_enter((id)cls);
    usleep(PAUSE_US);
    initializations++;
    objc_sync_exit((id)cls);
}

static void *send_first_message(void *cls)
{
    ((void (*)(Class, SEL))objc_msgSend)(cls, sel_registerName("class"));
    objc_sync_enter(cls);
    usleep(PAUSE_US);
    CHECK_EQ(initializations, 1);
    objc_sync_exit(cls);
    return NULL;
}

TEST(long_waits_on_threads)
{
    Class cls = objc_allocateClassPair(objc_getClass("NSObject"), "SlowToInitialize", 0);
    class_addMethod(object_getClass((id)cls), sel_registerName("initialize"),
                    (IMP)initialize_slowly, "v@:");
    objc_registerClassPair(cls);
    pthread_t threads[THREADS];
    for (unsigned i = 0; i < THREADS; i++)
        CHECK_EQ(pthread_create(&threads[i], NULL, send_first_message, cls), 0);
    for (unsigned i = 0; i < THREADS; i++)
        CHECK_EQ(pthread_join(threads[i], NULL), 0);
}

/* Relaxed, so it orders nothing. ThreadSanitizer can miss two accesses at the same instant. */
static atomic_bool is_built;

/* Only one context may build a protocol, so this is a race inside the runtime's own code. */
static void *build_protocol(void *protocol)
{
    objc_registerProtocol(protocol);
    atomic_store_explicit(&is_built, true, memory_order_relaxed);
    return NULL;
}

TEST_FATAL(planted_race, "data race")
{
    void *protocol = objc_allocateProtocol("Raced");
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, build_protocol, protocol), 0);
    while (!atomic_load_explicit(&is_built, memory_order_relaxed))
        continue;
    build_protocol(protocol);
    CHECK_EQ(pthread_join(thread, NULL), 0);
}
