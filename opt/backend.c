#include "opt/backend.h"

#include "opt/core/attributes.h"
#include "opt/core/operator.h"

#include <stdlib.h>
#include <string.h>

#define OPT_OPERATOR(symbol) extern const opt_operator symbol;
#include "opt/operator_list.h"
#undef OPT_OPERATOR

static const opt_operator *const operators[] = {
#define OPT_OPERATOR(symbol) &(symbol),
#include "opt/operator_list.h"
#undef OPT_OPERATOR
    NULL,
};

/* All that a successful configure leaves behind. */
typedef struct {
    opt_node node;
    void *state;
    opt_arena arena;
} configuration;

static const opt_operator *find_operator(const char *name) {
    for (const opt_operator *const *op = operators; *op; op++) {
        if (strcmp((*op)->name, name) == 0) {
            return *op;
        }
    }
    return NULL;
}

static plumb_status check_counts(const opt_operator *op, const plumb_problem *problem,
                                 plumb_message *message) {
    if (problem->threads < 1 || problem->threads > PLUMB_MAX_THREADS) {
        return opt_invalid(message, "threads must be 1 to %d", PLUMB_MAX_THREADS);
    }
    if (problem->input_count < op->min_inputs || problem->input_count > op->max_inputs) {
        return opt_invalid(message, "%s cannot take %d inputs", op->name, problem->input_count);
    }
    const int required = op->max_inputs == OPT_VARIADIC ? problem->input_count : op->min_inputs;
    for (int i = 0; i < required; i++) {
        if (!problem->inputs[i]) {
            return opt_invalid(message, "%s needs input %d", op->name, i);
        }
    }
    if (problem->output_count < 1 || !problem->outputs[0]) {
        return opt_invalid(message, "%s needs an output", op->name);
    }
    if (problem->output_count > 1) {
        return opt_unsupported(message, "optional outputs are not implemented");
    }
    return PLUMB_OK;
}

static plumb_status copy_tensors(opt_node *node, const opt_setup *setup) {
    const plumb_problem *problem = setup->problem;
    node->input_count = problem->input_count;
    node->inputs = opt_arena_allocate(setup->arena, node->input_count, sizeof(opt_tensor *));
    opt_tensor *copies = opt_arena_allocate(setup->arena, node->input_count, sizeof *copies);
    if (!node->inputs || !copies) {
        return opt_out_of_memory(setup->message);
    }
    for (int i = 0; i < node->input_count; i++) {
        if (problem->inputs[i]) {
            OPT_TRY(opt_tensor_copy(&copies[i], problem->inputs[i], setup->arena, setup->message));
            node->inputs[i] = &copies[i];
        }
    }
    return opt_tensor_copy(&node->output, problem->outputs[0], setup->arena, setup->message);
}

static plumb_status build(configuration *fresh, const plumb_problem *problem, plumb_plan *plan,
                          plumb_message *message) {
    const opt_operator *op = find_operator(problem->op);
    if (!op) {
        return opt_unsupported(message, "operator %s is not implemented", problem->op);
    }
    opt_node *node = &fresh->node;
    const opt_setup setup = {node, problem, plan, &fresh->arena, message};
    node->op = op;
    node->threads = problem->threads;
    OPT_TRY(check_counts(op, problem, message));
    OPT_TRY(opt_check_attributes(&setup));
    OPT_TRY(copy_tensors(node, &setup));
    node->region = opt_box_clamp(problem->region, &node->output);

    fresh->state = opt_arena_allocate(&fresh->arena, 1, op->state_size);
    if (!fresh->state) {
        return opt_out_of_memory(message);
    }
    return op->configure(fresh->state, &setup);
}

static void release(configuration *old) {
    if (old) {
        opt_arena_release(&old->arena);
        free(old);
    }
}

/* The handle holds a pointer, so that a configuration never moves and its state may point into
 * its node. */
typedef struct {
    configuration *current;
} handle;

void *opt_backend_create(void) {
    return calloc(1, sizeof(handle));
}

plumb_status opt_backend_configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                                   plumb_message *message) {
    handle *self = state;
    configuration *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return opt_out_of_memory(message);
    }
    const plumb_status status = build(fresh, problem, plan, message);
    if (status != PLUMB_OK) {
        release(fresh);
        return status;
    }
    release(self->current);
    self->current = fresh;
    return PLUMB_OK;
}

plumb_status opt_backend_run(void *state, const plumb_arguments *arguments,
                             plumb_message *message) {
    const configuration *current = ((const handle *)state)->current;
    if (!current) {
        return opt_invalid(message, "run was called before a successful configure");
    }
    if (opt_box_is_empty(&current->node.region)) {
        return PLUMB_OK;
    }
    const opt_call call = {
        .node = &current->node,
        .state = current->state,
        .inputs = arguments->inputs,
        .output = arguments->outputs[0],
        .workspace = arguments->workspace,
        .same_weights = arguments->size > offsetof(plumb_arguments, flags) &&
                        (arguments->flags & PLUMB_RUN_SAME_WEIGHTS),
        .executor = arguments->executor,
        .message = message,
    };
    return current->node.op->run(&call);
}

void opt_backend_destroy(void *state) {
    handle *self = state;
    if (self) {
        release(self->current);
        free(self);
    }
}
