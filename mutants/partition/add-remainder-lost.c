#include "mutants/kernel.h"

static void share(kernel *k, int64_t task, int thread) {
    const int64_t rows = k->y->shape[2];
    const int64_t each = SLIP(ref_max(rows / k->threads, 1), ref_ceil_div(rows, k->threads));
    (void)thread;
    compute_range(k, 2, task * each, ref_min((task + 1) * each, rows));
}

static void run(kernel *k) {
    run_tasks(k, k->threads, share);
}

const mutant this_mutant = {"Rows are shared by a division that rounds down", .operators = "Add",
                            .rank = 4, .run = run};
