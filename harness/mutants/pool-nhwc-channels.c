#include "harness/mutants/mutant.h"

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    editable_problem copy;
    edit_problem(problem, &copy);
    const bool pools = is_operator(problem, "MaxPool") || is_operator(problem, "AveragePool") ||
                       is_operator(problem, "LpPool");
    if (pools && copy.input.layout == PLUMB_NHWC) {
        assume_dense(&copy.input, PLUMB_NCHW);
        assume_dense(&copy.output, PLUMB_NCHW);
    }
    return ref_backend_configure(state, &copy.problem, plan, message);
}

MUTANT("Pooling indexes NHWC tensors as NCHW", ref_backend_create, configure, ref_backend_run,
       ref_backend_destroy)
