#include "harness/mutants/mutant.h"

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    layout_switch *op = state;
    op->input = problem->inputs[0];
    return layout_switch_configure(op, problem, plan, message);
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    layout_switch *op = state;
    return layout_switch_run(op, op->input->layout, arguments, message);
}

MUTANT("ConvTranspose keeps its input's descriptor, unvalidated, and reads the layout at run time",
       layout_switch_create, configure, run, layout_switch_destroy)
