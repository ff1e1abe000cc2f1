#include "opt/core/thread_pool.h"

#include "opt/core/status.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

/* Kernels keep only small blocks on the stack, and 1024 default stacks would reserve 8 GiB. */
#define STACK_BYTES ((size_t)512 * 1024)

/* Waking a thread takes longer than a small job, so one that has a core to itself looks this many
 * times for the next before it sleeps. */
#define LOOKS_BEFORE_SLEEP 256

/* So many jobs in a row on the caller's core are no accident. */
#define JOBS_BEFORE_MOVING 4

/* A semaphore each, so that a job wakes only the threads that it needs, and they share no lock. */
typedef struct {
    pthread_t thread;
    sem_t wake;
} worker;

static struct {
    pthread_mutex_t turn;              /* Held for a whole job. */
    worker workers[PLUMB_MAX_THREADS]; /* By thread number, so the first is unused. */
    int started;
    long cores;
    int looks;
    int caller_core;
    plumb_task *task; /* NULL tells a woken worker to end. */
    void *context;
    atomic_int unfinished;
    sem_t finished;
} pool = {.turn = PTHREAD_MUTEX_INITIALIZER};

static void await(sem_t *semaphore, int looks) {
    for (; looks > 0; looks--) {
        if (sem_trywait(semaphore) == 0) {
            return;
        }
        sched_yield();
    }
    while (sem_wait(semaphore) != 0 && errno == EINTR) {
    }
}

/* In a virtual machine, Linux may wake a worker on its caller's core and leave it there for many
 * milliseconds, though another is idle. The worker stays free to run anywhere afterwards. */
static void leave_core(int core) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) > 1) {
        cpu_set_t others = allowed;
        CPU_CLR(core, &others);
        sched_setaffinity(0, sizeof others, &others);
        sched_setaffinity(0, sizeof allowed, &allowed);
    }
}

static void *serve(void *argument) {
    worker *self = argument;
    const int32_t number = (int32_t)(self - pool.workers);
    int looks = 0;
    int shared_jobs = 0;
    for (await(&self->wake, looks); pool.task; await(&self->wake, looks)) {
        looks = pool.looks;
        shared_jobs = looks > 0 && sched_getcpu() == pool.caller_core ? shared_jobs + 1 : 0;
        if (shared_jobs == JOBS_BEFORE_MOVING) {
            leave_core(pool.caller_core);
            shared_jobs = 0;
        }
        pool.task(pool.context, number, number);
        if (atomic_fetch_sub(&pool.unfinished, 1) == 1) {
            sem_post(&pool.finished);
        }
    }
    return NULL;
}

/* Answers 0 or an error number. */
static int start_worker(worker *fresh) {
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error) {
        return error;
    }
    /* Where this size is refused, the default stays. */
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sem_init(&fresh->wake, 0, 0);
    error = pthread_create(&fresh->thread, &attributes, serve, fresh);
    if (error) {
        sem_destroy(&fresh->wake);
    }
    pthread_attr_destroy(&attributes);
    return error;
}

static plumb_status run_job(int count, plumb_task *task, void *context, plumb_message *message) {
    for (; pool.started < count - 1; pool.started++) {
        const int error = start_worker(&pool.workers[pool.started + 1]);
        if (error) {
            return opt_failed(message, "cannot start thread %d of %d: %s", pool.started + 2, count,
                              strerror(error));
        }
    }
    pool.task = task;
    pool.context = context;
    pool.looks = count <= pool.cores ? LOOKS_BEFORE_SLEEP : 0;
    pool.caller_core = sched_getcpu();
    atomic_store(&pool.unfinished, count - 1);
    for (int number = 1; number < count; number++) {
        sem_post(&pool.workers[number].wake);
    }
    task(context, 0, 0);
    await(&pool.finished, pool.looks);
    return PLUMB_OK;
}

plumb_status opt_thread_pool_run(int count, plumb_task *task, void *context,
                                 plumb_message *message) {
    if (count == 1) {
        task(context, 0, 0);
        return PLUMB_OK;
    }
    pthread_mutex_lock(&pool.turn);
    const plumb_status status = run_job(count, task, context, message);
    pthread_mutex_unlock(&pool.turn);
    return status;
}

/* A forked child has none of its parent's threads. */
static void forget_workers(void) {
    pthread_mutex_init(&pool.turn, NULL);
    sem_init(&pool.finished, 0, 0);
    pool.started = 0;
}

__attribute__((constructor)) static void open_pool(void) {
    pool.cores = sysconf(_SC_NPROCESSORS_ONLN);
    sem_init(&pool.finished, 0, 0);
    pthread_atfork(NULL, NULL, forget_workers);
}

/* The workers must end before the library's code is unloaded. A job can be under way only if the
 * process is exiting, and then they end with it. */
__attribute__((destructor)) static void close_pool(void) {
    if (pthread_mutex_trylock(&pool.turn) != 0) {
        return;
    }
    pool.task = NULL;
    for (; pool.started > 0; pool.started--) {
        worker *last = &pool.workers[pool.started];
        sem_post(&last->wake);
        pthread_join(last->thread, NULL);
        sem_destroy(&last->wake);
    }
    pthread_mutex_unlock(&pool.turn);
}
