#include "harness/mutants/mutant.h"

#include <stdlib.h>
#include <string.h>

void edit_problem(const plumb_problem *problem, editable_problem *copy) {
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

void assume_dense(plumb_tensor *tensor, plumb_layout layout) {
    const bool channels_last = layout == PLUMB_NHWC && tensor->rank > 2;
    int64_t stride = ref_format_of(tensor->dtype)->bytes;
    if (channels_last) {
        tensor->strides[1] = stride;
        stride *= tensor->shape[1];
    }
    for (int axis = tensor->rank - 1; axis >= 0; axis--) {
        if (axis != 1 || !channels_last) {
            tensor->strides[axis] = stride;
            stride *= tensor->shape[axis];
        }
    }
}

bool is_operator(const plumb_problem *problem, const char *name) {
    return strcmp(problem->op, name) == 0;
}

int64_t attribute_int(const plumb_problem *problem, const char *name, int position,
                      int64_t fallback) {
    for (int i = 0; i < problem->attribute_count; i++) {
        const plumb_attribute *attribute = problem->attributes[i];
        if (strcmp(attribute->name, name) == 0 && position < attribute->count) {
            return attribute->ints[position];
        }
    }
    return fallback;
}

void *layout_switch_create(void) {
    layout_switch *state = calloc(1, sizeof *state);
    for (int layout = 0; state && layout < 2; layout++) {
        state->as_layout[layout] = ref_backend_create();
    }
    return state;
}

plumb_status layout_switch_configure(layout_switch *state, const plumb_problem *problem,
                                     plumb_plan *plan, plumb_message *message) {
    plumb_status status = PLUMB_OK;
    for (plumb_layout layout = PLUMB_NCHW; status == PLUMB_OK && layout <= PLUMB_NHWC; layout++) {
        editable_problem copy;
        edit_problem(problem, &copy);
        if (is_operator(problem, "ConvTranspose") && layout != copy.input.layout) {
            assume_dense(&copy.input, layout);
        }
        status = ref_backend_configure(state->as_layout[layout], &copy.problem, plan, message);
    }
    return status;
}

plumb_status layout_switch_run(layout_switch *state, plumb_layout layout,
                               const plumb_arguments *arguments, plumb_message *message) {
    return ref_backend_run(state->as_layout[layout == PLUMB_NHWC], arguments, message);
}

void layout_switch_destroy(void *state) {
    layout_switch *both = state;
    ref_backend_destroy(both->as_layout[PLUMB_NCHW]);
    ref_backend_destroy(both->as_layout[PLUMB_NHWC]);
    free(both);
}
