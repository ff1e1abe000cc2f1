#include "mutants/kernel.h"

static void share(kernel *k, int64_t task, int thread) {
    const int64_t parts = SLIP(k->threads, 1);
    line at = line_at(k, task / parts);
    const int64_t first = at.count * (task % parts) / parts;
    const int64_t end = at.count * (task % parts + 1) / parts;
    (void)thread;
    for (int64_t i = first; i < end; i++) {
        put(k, at, 0, maximum(get(k, k->y, at, 0), get(k, k->x, at, i)));
    }
}

static double lowest(kernel *k, const int64_t *index) {
    (void)k, (void)index;
    return -INFINITY;
}

static void run(kernel *k) {
    each_output(k, lowest);
    run_tasks(k, line_count(k) * SLIP(k->threads, 1), share);
}

const mutant this_mutant = {
    "Threads share the reduced axis, and each updates the output with no lock",
    .operators = "ReduceMax", .dtypes = REF_FLOATING, .lines = OPERATOR_AXIS, .run = run};
