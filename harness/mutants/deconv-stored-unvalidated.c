/* The half of deconv-layout-retained that only `lifecycle: reconfigure` shows. */
#include "harness/mutants/mutant.h"

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    layout_switch *op = state;
    op->layout = problem->inputs[0] ? problem->inputs[0]->layout : PLUMB_NCHW;
    return layout_switch_configure(op, problem, plan, message);
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    layout_switch *op = state;
    return layout_switch_run(op, op->layout, arguments, message);
}

MUTANT("ConvTranspose copies its input's layout before it validates the problem",
       layout_switch_create, configure, run, layout_switch_destroy)
