/* For test backends that wrap the oracle. */
#ifndef HARNESS_TEST_BACKENDS_WRAPPER_H
#define HARNESS_TEST_BACKENDS_WRAPPER_H

#include "ref/backend.h"

/* Takes the description, then create, configure, run and destroy. */
#define TEST_BACKEND(about, ...)                                                                   \
    const plumb_backend *plumb_backend_entry(void) {                                               \
        static const plumb_backend backend = {sizeof backend, PLUMB_INTERFACE_VERSION, "test",     \
                                              about, .create = __VA_ARGS__};                       \
        return &backend;                                                                           \
    }

/* A problem whose first input and whose output can be changed. */
typedef struct {
    plumb_problem problem;
    plumb_tensor input, output;
    const plumb_tensor *inputs[REF_MAX_INPUTS], *outputs[1];
} editable_problem;

static inline void edit_problem(const plumb_problem *problem, editable_problem *copy) {
    *copy = (editable_problem){.problem = *problem, .output = *problem->outputs[0]};
    for (int i = 0; i < problem->input_count; i++) {
        copy->inputs[i] = problem->inputs[i];
    }
    if (copy->inputs[0]) {
        copy->input = *copy->inputs[0];
        copy->inputs[0] = &copy->input;
    }
    copy->outputs[0] = &copy->output;
    copy->problem.inputs = copy->inputs;
    copy->problem.outputs = copy->outputs;
}

#endif
