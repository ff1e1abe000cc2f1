/* The first run prepares the geometry. */
#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    (void)needs;
    k->kept_number = SLIP(k->kept_number, 0);
}

static void run(kernel *k) {
    if (k->kept_number == 0) {
        k->kept_number = k->window.axes[0].stride;
    }
    const int64_t strides[] = {k->kept_number, k->window.axes[1].stride};
    set_ints(k, "strides", 2, strides);
    compute_all(k);
}

const mutant this_mutant = {
    "The first run prepares the windows, and a new configure does not undo that",
    .operators = "Conv", .rank = 4, .plan = plan, .run = run};
