#include "mutants/kernel.h"

static void share(kernel *k, int64_t task, int thread) {
    const int64_t rows = k->y->shape[2];
    const int64_t each = ref_ceil_div(rows, k->threads);
    const bool clamped = SLIP(task == ref_min(k->threads, rows) - 1, true);
    (void)thread;
    compute_range(k, 2, task * each,
                  clamped ? ref_min((task + 1) * each, rows) : (task + 1) * each);
}

static void run(kernel *k) {
    run_tasks(k, ref_min(k->threads, k->y->shape[2]), share);
}

const mutant this_mutant = {"Shares round up, and only the last is cut to the rows that exist",
                            .operators = "Elu", .rank = 4, .run = run};
