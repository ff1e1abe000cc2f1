#include "mutants/kernel.h"

static void share(kernel *k, int64_t task, int thread) {
    const int64_t rows = k->y->shape[2];
    (void)thread;
    compute_range(k, 2, rows * task / k->threads, rows * (task + 1) / k->threads);
}

static void run(kernel *k) {
    run_tasks(k, SLIP(ref_min(k->threads, k->y->shape[2]), k->threads), share);
}

const mutant this_mutant = {
    "With more threads than rows fewer are started, but the shares stay as they were",
    .operators = "LpPool", .run = run};
