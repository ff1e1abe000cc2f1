/* Puts one mutant behind the backend interface. */
#include <stdlib.h>
#include <string.h>

#include "mutants/kernel.h"
#include "ref/backend.h"
#include "ref/features.h"

typedef struct {
    void *oracle;
    bool taken;
    kernel k;
} state;

static void *create(void) {
    state *self = calloc(1, sizeof *self);
    if (self) {
        self->oracle = ref_backend_create();
        self->k.x = &self->k.problem.inputs[0];
        self->k.w = &self->k.problem.inputs[1];
        self->k.y = &self->k.problem.output;
    }
    return self;
}

static bool lists_word(const char *list, const char *word) {
    const size_t length = strlen(word);
    const char *at = strstr(list, word);
    while (at && ((at != list && at[-1] != ' ') || (at[length] && at[length] != ' '))) {
        at = strstr(at + 1, word);
    }
    return at != NULL;
}

static int stored_row_axis(const plumb_problem *problem) {
    const plumb_tensor *y = problem->outputs[0];
    for (int i = 0; i < problem->input_count; i++) {
        const plumb_tensor *x = problem->inputs[i];
        if (x->layout != y->layout || x->rank != y->rank || x->dtype != y->dtype ||
            memcmp(x->shape, y->shape, y->rank * sizeof *y->shape) != 0) {
            return -1;
        }
    }
    return y->layout == PLUMB_NHWC ? 1 : y->rank - 1;
}

/* Negative if the problem has no such lines. */
static int line_axis(const kernel *k, const plumb_problem *problem) {
    const ref_attribute *axis = ref_attribute_of(&k->problem, "axis");
    const ref_attribute *named = axis ? axis : ref_attribute_of(&k->problem, "axes");
    switch (this_mutant.lines) {
    case STORED_ROWS:
        return stored_row_axis(problem);
    case LOGICAL_ROWS:
        return k->x->rank - 1;
    case OPERATOR_AXIS:
        return named && named->count == 1 && k->y->rank == k->x->rank
                   ? (int)((named->ints[0] + k->x->rank) % k->x->rank)
                   : -1;
    default:
        return 0;
    }
}

static void find_window(kernel *k) {
    const ref_attribute *shape = ref_attribute_of(&k->problem, "kernel_shape");
    const char *name = k->problem.op->name;
    ref_error error;
    if (shape || lists_word("Conv ConvTranspose", name)) {
        ref_window_of(&k->problem, shape ? shape->ints : k->w->shape + 2,
                      strcmp(name, "ConvTranspose") == 0, REF_FIRST_READING, &k->window, &error);
    }
}

static bool takes(const kernel *k, const plumb_problem *problem) {
    const mutant *rules = &this_mutant;
    const unsigned dtypes = REF_TYPE(k->x->dtype) | REF_TYPE(k->y->dtype);
    return !(ref_features_needed(&k->problem, false) & ~rules->features) &&
           (!problem->region || rules->takes_regions) && ref_view_count(k->y) > 0 && k->axis >= 0 &&
           (!rules->dtypes || !(dtypes & ~rules->dtypes)) &&
           (!rules->rank || rules->rank == k->x->rank) && (!rules->takes || rules->takes(k));
}

static plumb_status configure(void *handle, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    state *self = handle;
    kernel *k = &self->k;
    const bool its_operator = lists_word(this_mutant.operators, problem->op);
    if (its_operator && this_mutant.before_validation) {
        this_mutant.before_validation(k, problem);
    }
    const plumb_status status = ref_backend_configure(self->oracle, problem, plan, message);
    if (status != PLUMB_OK || !its_operator) {
        return status;
    }
    k->problem = *ref_backend_problem(self->oracle);
    k->threads = problem->threads;
    k->x_layout = problem->inputs[0]->layout;
    k->x_padding = problem->inputs[0]->padding;
    k->y_padding = problem->outputs[0]->padding;
    k->y_layout = problem->outputs[0]->layout;
    k->resizable = problem->inputs[0]->flags & PLUMB_TENSOR_RESIZABLE;
    k->axis = line_axis(k, problem);
    const ref_box whole = ref_view_box(k->y);
    k->region = ref_box_cut(&whole, problem->region);
    find_window(k);
    self->taken = takes(k, problem);
    plan->allows_in_place = self->taken && this_mutant.in_place;
    if (self->taken && this_mutant.plan) {
        this_mutant.plan(k, plan);
    }
    return PLUMB_OK;
}

static plumb_status run(void *handle, const plumb_arguments *arguments, plumb_message *message) {
    state *self = handle;
    kernel *k = &self->k;
    if (!self->taken) {
        return ref_backend_run(self->oracle, arguments, message);
    }
    k->problem = *ref_backend_problem(self->oracle);
    for (int i = 0; i < k->problem.input_count; i++) {
        k->problem.inputs[i].base = (char *)arguments->inputs[i];
    }
    for (int i = 0; i <= k->problem.later_output_count; i++) {
        k->problem.outputs[i].base = arguments->outputs[i];
    }
    k->workspace = arguments->workspace;
    k->executor = arguments->executor;
    if (this_mutant.run) {
        this_mutant.run(k);
    } else if (this_mutant.line) {
        each_line(k);
    } else {
        each_output(k, this_mutant.output);
    }
    return PLUMB_OK;
}

static void destroy(void *handle) {
    state *self = handle;
    ref_backend_destroy(self->oracle);
    free(self->k.kept_memory);
    free(self);
}

const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend backend = {.size = sizeof backend,
                                    .interface_version = PLUMB_INTERFACE_VERSION,
                                    .name = "mutant",
                                    .create = create,
                                    .configure = configure,
                                    .run = run,
                                    .destroy = destroy,
                                    .features = REF_BACKEND_FEATURES};
    backend.description = this_mutant.about;
    backend.needs = this_mutant.needs;
    return &backend;
}
