#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    (void)needs;
    k->kept_address = NULL;
}

static void run(kernel *k) {
    if (SLIP(!k->kept_address, true)) {
        k->kept_address = k->x->base;
    }
    k->x->base = (char *)k->kept_address;
    compute_all(k);
}

const mutant this_mutant = {
    "The table of input pointers is built on the first run, and never again",
    .operators = "AveragePool", .plan = plan, .run = run};
