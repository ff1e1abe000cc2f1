#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    needs->workspace_bytes = k->threads * k->x->shape[k->axis] * sizeof(float);
}

static void task(kernel *k, int64_t number, int thread) {
    const line at = line_at(k, number);
    softmax_with_scratch(k, at, (float *)k->workspace + SLIP(thread / 2, thread) * at.count);
}

static void run(kernel *k) {
    run_tasks(k, line_count(k), task);
}

const mutant this_mutant = {"Scratch is indexed by core, which two threads share",
                            .operators = "Softmax", .lines = OPERATOR_AXIS, .plan = plan,
                            .run = run};
