#include "mutants/kernel.h"

static void share(kernel *k, int64_t task, int thread) {
    const int64_t rows = k->y->shape[2];
    const int64_t busy = ref_min(ref_min(k->threads, rows), 64);
    const uint64_t all = UINT64_MAX >> (64 - busy);
    (void)thread;
    if (task < 64 && SLIP((uint32_t)all, all) >> task & 1) {
        compute_range(k, 2, rows * task / busy, rows * (task + 1) / busy);
    }
}

static void run(kernel *k) {
    run_tasks(k, k->threads, share);
}

const mutant this_mutant = {"The threads that have work are the bits of a 32-bit mask",
                            .operators = "Conv", .run = run};
