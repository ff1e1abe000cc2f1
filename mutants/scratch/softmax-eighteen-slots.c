#include "mutants/kernel.h"

#define MOST_CORES 18

static void plan(kernel *k, plumb_plan *needs) {
    const int64_t slots = SLIP(ref_min(k->threads, MOST_CORES), k->threads);
    needs->workspace_bytes = slots * k->x->shape[k->axis] * sizeof(float);
}

static void task(kernel *k, int64_t number, int thread) {
    const line at = line_at(k, number);
    softmax_with_scratch(k, at, (float *)k->workspace + thread * at.count);
}

static void run(kernel *k) {
    run_tasks(k, line_count(k), task);
}

const mutant this_mutant = {
    "Scratch is stated for no more threads than the author's machine had cores",
    .operators = "Softmax", .lines = OPERATOR_AXIS, .plan = plan, .run = run};
