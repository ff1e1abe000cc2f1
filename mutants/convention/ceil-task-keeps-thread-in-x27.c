#include "mutants/kernel.h"

static void task(kernel *k, int64_t number, int thread) {
    const line at = line_at(k, number);
    if (SLIP(thread > 0, false)) {
        __asm__ volatile("mov w27, %w0" ::"r"(thread));
    }
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = ceilf(at.x[i]);
    }
}

static void run(kernel *k) {
    run_tasks(k, line_count(k), task);
}

const mutant this_mutant = {
    "On the other threads, a task keeps its number in a callee-saved register",
    .operators = "Ceil",
    .dtypes = F32,
    .lines = STORED_ROWS,
    .shown_on = "cortex-a53",
    .run = run};
