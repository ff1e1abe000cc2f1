#include "harness/os/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "harness/os/cgroup.h"
#include "harness/os/thread.h"

#define WORTH_THREADS 2e7

typedef struct {
    int64_t count;
    parallel_task *task;
    void *context;
    _Atomic int64_t next_task;
    atomic_int next_thread;
} team;

static int64_t quota_in(const char *folder, int version) {
    const int64_t quota =
        read_figure(folder, version == 1 ? "cpu.cfs_quota_us" : "cpu.max", "", 0, -1);
    const int64_t period = version == 1 ? read_figure(folder, "cpu.cfs_period_us", "", 0, -1)
                                        : read_figure(folder, "cpu.max", "", 1, -1);
    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : INT64_MAX;
}

int64_t cores_in_quota(const char *root) {
    return cgroup_least(root, "cpu", quota_in);
}

int core_count(void) {
#ifdef __APPLE__
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    cpu_set_t cores;
    const int allowed = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    const int64_t quota = cores_in_quota("");
    return quota < allowed ? (int)quota : allowed;
#endif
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
           thread_start(&helpers[started], take_tasks, &all)) {
        started++;
    }
    take_tasks(&all);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
