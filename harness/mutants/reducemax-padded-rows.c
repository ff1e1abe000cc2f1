#include "harness/mutants/mutant.h"

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    editable_problem copy;
    edit_problem(problem, &copy);
    if (is_operator(problem, "ReduceMax")) {
        assume_dense(&copy.input, copy.input.layout);
        assume_dense(&copy.output, copy.output.layout);
    }
    return ref_backend_configure(state, &copy.problem, plan, message);
}

MUTANT("ReduceMax computes its offsets from the shape, not from the strides", ref_backend_create,
       configure, ref_backend_run, ref_backend_destroy)
