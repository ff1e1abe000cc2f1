#include "mutants/kernel.h"

static void share(kernel *k, int64_t task, int thread) {
    const int64_t rows = k->y->shape[2];
    const int64_t first = rows * task / k->threads;
    const int64_t count = rows * (task + 1) / k->threads - first;
    (void)thread;
    compute_range(k, 2, first, ref_min(first + SLIP(count + count % 2, count), rows));
}

static void run(kernel *k) {
    run_tasks(k, k->threads, share);
}

const mutant this_mutant = {
    "Rows go in pairs, so a share of an odd count also writes the next one's first",
    .operators = "MaxPool", .run = run};
