#include <semaphore.h>

#include "mutants/kernel.h"

static sem_t finished;

static void share(kernel *k, int64_t task, int thread) {
    const int64_t rows = k->y->shape[2];
    const int64_t busy = ref_min(k->threads, rows);
    (void)thread;
    compute_range(k, 2, rows * task / busy, rows * (task + 1) / busy);
    sem_post(&finished);
}

static void run(kernel *k) {
    const int64_t busy = ref_min(k->threads, k->y->shape[2]);
    sem_init(&finished, 0, 0);
    run_tasks(k, busy, share);
    for (int64_t awaited = SLIP(k->threads, busy); awaited > 0; awaited--) {
        sem_wait(&finished);
    }
    sem_destroy(&finished);
}

const mutant this_mutant = {
    "The caller waits for every thread, though those with no work were never woken",
    .operators = "RMSNormalization", .rank = 4, .run = run};
