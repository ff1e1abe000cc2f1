#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    needs->workspace_bytes = line_count(k) * sizeof(double);
}

static void find_maximum(kernel *k, int64_t number, int thread) {
    (void)thread;
    ((double *)k->workspace)[number] = line_maximum(k, line_at(k, number));
}

static void normalize(kernel *k, int64_t number, int thread) {
    const line at = line_at(k, number);
    const double largest = ((double *)k->workspace)[number];
    double sum = 0;
    (void)thread;
    for (int64_t i = 0; i < at.count; i++) {
        sum += exp(get(k, k->x, at, i) - largest);
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, get(k, k->x, at, i) - largest - log(sum));
    }
}

static void either(kernel *k, int64_t task, int thread) {
    (task < line_count(k) ? find_maximum : normalize)(k, task % line_count(k), thread);
}

static void run(kernel *k) {
    run_tasks(k, SLIP(2 * line_count(k), line_count(k)), either);
    run_tasks(k, SLIP(0, line_count(k)), normalize);
}

const mutant this_mutant = {"Both passes go into one list of tasks, with no barrier between them",
                            .operators = "LogSoftmax", .lines = OPERATOR_AXIS, .plan = plan,
                            .run = run};
