#include "harness/worker/executor.h"

#include <pthread.h>
#include <stdatomic.h>

#include "harness/os/semaphore.h"
#include "harness/worker/checked_call.h"
#include "harness/worker/float_mode.h"
#include "harness/worker/resources.h"
#include "harness/worker/stack_poison.h"

#define STACK_BYTES (1 << 20)

/* Task i runs on thread i modulo the count. So every thread number is really used, however few
 * the cores, and a fault that depends on one shows on every run. */
static struct {
    plumb_task *task;
    void *context;
    int64_t count;
    int32_t threads;
    _Atomic int32_t started; /* A stalled thread reads it. */
    atomic_bool float_mode_changed;
    semaphore done;
    semaphore wake[PLUMB_MAX_THREADS];
} team = {.started = 1};

static void run_share(int32_t thread) {
    poison_stack();
    for (int64_t task = thread; task < team.count; task += team.threads) {
        checked_task(team.task, team.context, task, thread);
    }
}

static void *serve(void *wake) {
    const uint64_t mode = float_mode();
    on_harness_thread = true;
    for (;;) {
        semaphore_wait(wake);
        run_share((int32_t)((semaphore *)wake - team.wake));
        if (float_mode() != mode) {
            team.float_mode_changed = true;
        }
        semaphore_post(&team.done);
    }
    return NULL;
}

static bool start_thread(void) {
    pthread_t thread;
    pthread_attr_t attributes;
    if (team.started == 1) {
        semaphore_open(&team.done, 0);
    }
    semaphore_open(&team.wake[team.started], 0);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(&thread, &attributes, serve, &team.wake[team.started]) == 0;
    pthread_attr_destroy(&attributes);
    team.started += started;
    return started;
}

static void parallel_for(const plumb_executor *executor, int64_t count, plumb_task *task,
                         void *context) {
    const int32_t busy = count < executor->threads ? (int32_t)count : executor->threads;
    while (team.started < busy && start_thread()) {
    }
    const int32_t woken = busy < team.started ? busy : team.started;
    team.task = task;
    team.context = context;
    team.count = count;
    team.threads = executor->threads;
    for (int32_t thread = 1; thread < woken; thread++) {
        semaphore_post(&team.wake[thread]);
    }
    run_share(0);
    /* The shares of threads that the system refused. */
    for (int32_t thread = woken; thread < busy; thread++) {
        run_share(thread);
    }
    for (int32_t thread = 1; thread < woken; thread++) {
        semaphore_wait(&team.done);
    }
}

int32_t executor_thread_count(void) {
    return team.started - 1;
}

bool executor_saw_float_mode_change(void) {
    return team.float_mode_changed;
}

plumb_executor executor_for(int32_t threads) {
    return (plumb_executor){sizeof(plumb_executor), threads, 0, parallel_for};
}
