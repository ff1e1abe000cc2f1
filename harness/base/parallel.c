#include "harness/base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#define WORTH_THREADS 2e7

typedef struct {
    int64_t count;
    parallel_task *task;
    void *context;
    _Atomic int64_t next_task;
    atomic_int next_thread;
} team;

int core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static void *take_tasks(void *argument) {
    team *all = argument;
    const int thread = all->next_thread++;
    for (int64_t task = all->next_task++; task < all->count; task = all->next_task++) {
        all->task(all->context, task, thread);
    }
    return NULL;
}

void parallel_for(int64_t count, double work, parallel_task *task, void *context) {
    team all = {.count = count, .task = task, .context = context};
    pthread_t helpers[PARALLEL_MAX_THREADS - 1];
    const int wanted = work < WORTH_THREADS ? 0 : core_count() - 1;
    int started = 0;
    while (started < wanted && started < PARALLEL_MAX_THREADS - 1 &&
           pthread_create(&helpers[started], NULL, take_tasks, &all) == 0) {
        started++;
    }
    take_tasks(&all);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
