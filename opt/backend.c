#include "opt/backend.h"

#include "opt/core/staged_output.h"
#include "opt/fusion.h"
#include "opt/operators.h"

#include <stdlib.h>
#include <string.h>

/* All that a successful configure leaves behind. */
typedef struct {
    opt_node node;
    void *state;
    opt_staged_output *staged; /* NULL if the operator writes the output itself. */
    bool has_work;
    opt_arena arena;
} configuration;

static plumb_status check_counts(const plumb_problem *problem, plumb_message *message) {
    if (problem->threads < 1 || problem->threads > PLUMB_MAX_THREADS) {
        return opt_invalid(message, "threads must be 1 to %d", PLUMB_MAX_THREADS);
    }
    if (problem->output_count < 1 || !problem->outputs[0]) {
        return opt_invalid(message, "%s needs an output", problem->op);
    }
    if (problem->output_count > 1 && problem->region) {
        return opt_invalid(message, "a problem with several outputs has no region");
    }
    return PLUMB_OK;
}

static plumb_status copy_list(const opt_tensor ***list, const plumb_tensor *const *stated,
                              int count, const opt_setup *setup) {
    *list = opt_arena_allocate(setup->arena, count, sizeof(opt_tensor *));
    opt_tensor *copies = opt_arena_allocate(setup->arena, count, sizeof *copies);
    if (!*list || !copies) {
        return opt_out_of_memory(setup->message);
    }
    for (int i = 0; i < count; i++) {
        if (!stated[i]) {
            continue;
        }
        OPT_TRY(opt_tensor_copy(&copies[i], stated[i], setup->arena, setup->message));
        (*list)[i] = &copies[i];
    }
    return PLUMB_OK;
}

static plumb_status copy_tensors(opt_node *node, const opt_setup *setup) {
    const plumb_problem *problem = setup->problem;
    node->input_count = problem->input_count;
    node->output_count = problem->output_count;
    OPT_TRY(copy_list(&node->inputs, problem->inputs, node->input_count, setup));
    OPT_TRY(copy_list(&node->outputs, problem->outputs, node->output_count, setup));
    node->output = *node->outputs[0];
    node->outputs[0] = &node->output;
    return PLUMB_OK;
}

static bool has_work(const opt_node *node) {
    bool found = !opt_box_is_empty(&node->region);
    for (int i = 1; i < node->output_count; i++) {
        found |= node->outputs[i] && opt_tensor_elements(node->outputs[i]) > 0;
    }
    return found;
}

static plumb_status build(configuration *fresh, const plumb_problem *problem, plumb_plan *plan,
                          plumb_message *message) {
    const bool has_steps =
        problem->size > offsetof(plumb_problem, steps) && problem->step_count > 0;
    const opt_operator *op = &opt_fusion;
    if (!has_steps) {
        OPT_TRY(opt_find_operator(problem->op, strlen(problem->op), &op, message));
    }
    opt_node *node = &fresh->node;
    const opt_setup setup = {node, problem, plan, &fresh->arena, message};
    node->op = op;
    node->threads = problem->threads;
    OPT_TRY(check_counts(problem, message));
    OPT_TRY(copy_tensors(node, &setup));
    if (!has_steps) {
        OPT_TRY(opt_check_node(&setup));
    }
    node->region = opt_box_clamp(problem->region, &node->output);

    fresh->state = opt_arena_allocate(&fresh->arena, 1, op->state_size);
    if (!fresh->state) {
        return opt_out_of_memory(message);
    }
    fresh->has_work = has_work(node);
    if (!op->stages_packed_output || !opt_dtype_is_packed(node->output.dtype)) {
        return op->configure(fresh->state, &setup);
    }
    fresh->staged = opt_arena_allocate(&fresh->arena, 1, sizeof *fresh->staged);
    if (!fresh->staged) {
        return opt_out_of_memory(message);
    }
    opt_stage_output(fresh->staged, node);
    OPT_TRY(op->configure(fresh->state, &setup));
    return opt_staged_output_reserve(fresh->staged, &setup);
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
    if (!current->has_work) {
        return PLUMB_OK;
    }
    const opt_call call = {
        .node = &current->node,
        .state = current->state,
        .inputs = arguments->inputs,
        .output = arguments->outputs[0],
        .outputs = arguments->outputs,
        .workspace = arguments->workspace,
        .same_weights = arguments->size > offsetof(plumb_arguments, flags) &&
                        (arguments->flags & PLUMB_RUN_SAME_WEIGHTS),
        .executor = arguments->executor,
        .message = message,
    };
    return current->staged ? opt_staged_output_run(current->staged, &call)
                           : current->node.op->run(&call);
}

void opt_backend_destroy(void *state) {
    handle *self = state;
    if (self) {
        release(self->current);
        free(self);
    }
}
