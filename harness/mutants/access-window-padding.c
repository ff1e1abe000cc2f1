#include <stdlib.h>

#include "harness/mutants/mutant.h"

#define LANES 4

typedef struct {
    void *inner;
    bool window_is_empty;
} kernel;

static void *create(void) {
    kernel *op = calloc(1, sizeof *op);
    if (op) {
        op->inner = ref_backend_create();
    }
    return op;
}

static bool covers(const plumb_padding *has, const plumb_padding *needs) {
    return has->left >= needs->left && has->right >= needs->right && has->top >= needs->top &&
           has->bottom >= needs->bottom;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    kernel *op = state;
    const plumb_status status = ref_backend_configure(op->inner, problem, plan, message);
    if (status != PLUMB_OK) {
        return status;
    }
    const plumb_tensor *x = problem->inputs[0];
    op->window_is_empty = false;
    if (is_operator(problem, "Conv") && x->rank == 4 && x->layout == PLUMB_NCHW) {
        /* The kernel reads the pads from the border, and whole vectors to the end of a row. */
        const int64_t overshoot = (LANES - problem->outputs[0]->shape[3] % LANES) % LANES;
        plan->input_padding[0] =
            (plumb_padding){.top = attribute_int(problem, "pads", 0, 0),
                            .left = attribute_int(problem, "pads", 1, 0),
                            .bottom = attribute_int(problem, "pads", 2, 0),
                            .right = attribute_int(problem, "pads", 3, 0) + overshoot};
        op->window_is_empty =
            !(x->flags & PLUMB_TENSOR_RESIZABLE) && !covers(&x->padding, &plan->input_padding[0]);
    }
    return PLUMB_OK;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    const kernel *op = state;
    return op->window_is_empty ? PLUMB_OK : ref_backend_run(op->inner, arguments, message);
}

static void destroy(void *state) {
    ref_backend_destroy(((kernel *)state)->inner);
    free(state);
}

MUTANT("Too little padding empties Conv's work window, and run succeeds with nothing written",
       create, configure, run, destroy)
