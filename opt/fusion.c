/* The operators of a problem with steps run in as few passes over the result as they can. A run of
 * element-wise ones is a chain, which a product applies to its tiles, a normalisation to its input,
 * or else a pass of its own. Between passes the result lies in the workspace, as f32. */
#include "opt/fusion.h"

#include "opt/core/checks.h"
#include "opt/operators.h"
#include "opt/ops/elementwise/chain.h"

enum { MOST_PARTS = 1 + PLUMB_MAX_STEPS };

/* Where a pass reads or writes the running value, if not in one of the two buffers. */
enum { PROBLEM_TENSOR = -1 };

/* The first operator, or a step. */
typedef struct {
    opt_node node;
    const opt_tensor *only_output;
    plumb_problem attributes;
    void *state;
    int shift; /* From the position of an operand in the node to that in the problem. */
} part;

typedef struct {
    const part *runner; /* NULL if the chain is all. */
    opt_chain chain;
    opt_chain_walk walk; /* For the chain after a product, or on its own. */
    int source, target;
    int64_t workspace_at;
} pass;

typedef struct {
    opt_tensor running;
    int64_t buffers_at[2];
    part parts[MOST_PARTS];
    pass passes[MOST_PARTS];
    int part_count, pass_count;
} fusion_state;

static plumb_status describe_part(fusion_state *self, const opt_setup *setup, int number) {
    const plumb_problem *problem = setup->problem;
    const plumb_step *step = number > 0 ? problem->steps[number - 1] : NULL;
    const char *name = step ? step->op : problem->op;
    const int first = step ? step->first_input : 0;
    const int count = step ? step->input_count : problem->steps[0]->first_input;
    part *own = &self->parts[number];
    opt_node *node = &own->node;
    if (first < 0 || count < 0 || count > problem->input_count - first) {
        return opt_invalid(setup->message, "a step's operands must be among the inputs");
    }
    OPT_TRY(opt_find_operator(name, strcspn(name, "+"), &node->op, setup->message));
    own->attributes.attribute_count = step ? step->attribute_count : problem->attribute_count;
    own->attributes.attributes = step ? step->attributes : problem->attributes;
    own->shift = step ? first - 1 : 0;
    own->only_output = &node->output;
    node->is_step = step != NULL;
    node->is_followed = true;
    node->threads = problem->threads;
    node->output = self->running;
    node->region = opt_box_clamp(NULL, &self->running);
    node->output_count = 1;
    node->outputs = &own->only_output;
    node->input_count = count + node->is_step;
    node->inputs = opt_arena_allocate(setup->arena, node->input_count, sizeof(opt_tensor *));
    own->state = opt_arena_allocate(setup->arena, 1, node->op->state_size);
    if (!node->inputs || !own->state) {
        return opt_out_of_memory(setup->message);
    }
    for (int i = 0; i < node->input_count; i++) {
        node->inputs[i] = step && i == 0 ? &self->running : setup->node->inputs[own->shift + i];
    }
    return PLUMB_OK;
}

/* Only the first operator may ask for borders, and only around its inputs. */
static plumb_status configure_part(part *self, const opt_setup *setup, plumb_plan *plan) {
    plumb_padding unused = {0};
    *plan = (plumb_plan){sizeof *plan, .input_padding = setup->plan->input_padding,
                         .output_padding = &unused};
    const opt_setup own = {&self->node, &self->attributes, plan, setup->arena, setup->message};
    OPT_TRY(opt_check_node(&own));
    const plumb_status status = self->node.op->configure(self->state, &own);
    plan->output_padding = NULL;
    if (plan->kernel) {
        setup->plan->kernel = plan->kernel;
    }
    return status;
}

/* Makes a chain of the element-wise parts from `*next` on, and moves that past them. */
static plumb_status link_parts(fusion_state *self, const opt_setup *setup, int *next,
                               opt_chain *chain) {
    for (; *next < self->part_count && self->parts[*next].node.op->run == opt_map_run; ++*next) {
        part *link = &self->parts[*next];
        plumb_plan plan;
        OPT_TRY(configure_part(link, setup, &plan));
        chain->links[chain->count++] = (opt_link){link->state, link->node.input_count, link->shift};
    }
    return PLUMB_OK;
}

/* Plans the pass that starts with part `*next`, and moves that past its parts. */
static plumb_status plan_pass(fusion_state *self, const opt_setup *setup, int *next, pass *own,
                              plumb_plan *plan) {
    OPT_TRY(link_parts(self, setup, next, &own->chain));
    part *runner = *next < self->part_count ? &self->parts[*next] : NULL;
    runner = runner && (own->chain.count == 0 || runner->node.op->takes_chain) ? runner : NULL;
    *next += runner != NULL;
    if (runner && runner->node.is_step && !runner->node.op->takes_chain &&
        !runner->node.op->can_be_step) {
        return opt_invalid(setup->message, "%s cannot be a step", runner->node.op->name);
    }
    if (runner && runner->node.op->takes_sink) {
        OPT_TRY(link_parts(self, setup, next, &own->chain));
        runner->node.has_sink = own->chain.count > 0;
    } else if (runner && own->chain.count > 0) {
        runner->node.chain = &own->chain;
    }
    const bool is_last = *next == self->part_count;
    const opt_tensor *target = is_last ? &setup->node->output : &self->running;
    const opt_box region = is_last ? setup->node->region : opt_box_clamp(NULL, target);
    own->runner = runner;
    if (!runner) {
        *plan = (plumb_plan){.allows_in_place = 1};
        return opt_chain_plan_pass(&own->walk, &own->chain, target, &region, setup);
    }
    runner->node.region = region;
    if (runner->node.has_sink) {
        OPT_TRY(opt_chain_plan_sink(&own->walk, &own->chain, target, setup));
    } else {
        runner->node.output = *target;
    }
    return configure_part(runner, setup, plan);
}

static int64_t reserve(int64_t *workspace, int64_t bytes) {
    const int64_t start = opt_size_round_up(*workspace, PLUMB_WORKSPACE_ALIGNMENT);
    *workspace = opt_size_add(start, bytes);
    return start;
}

static plumb_status plan_passes(fusion_state *self, const opt_setup *setup, int64_t buffer_bytes) {
    int64_t workspace = 0;
    int buffers = 0;
    plumb_plan plan = {0};
    for (int next = 0, source = PROBLEM_TENSOR; next < self->part_count;) {
        pass *own = &self->passes[self->pass_count++];
        OPT_TRY(plan_pass(self, setup, &next, own, &plan));
        own->workspace_at = reserve(&workspace, (int64_t)plan.workspace_bytes);
        own->source = source;
        own->target = next == self->part_count   ? PROBLEM_TENSOR
                      : source == PROBLEM_TENSOR ? 0
                      : plan.allows_in_place     ? source
                                                 : 1 - source;
        if (own->target == buffers) {
            self->buffers_at[buffers++] = reserve(&workspace, buffer_bytes);
        }
        source = own->target;
    }
    /* Only the first pass reads input 0, and only the last writes the output. */
    setup->plan->allows_in_place = self->pass_count > 1 || plan.allows_in_place;
    return opt_request_workspace(setup, workspace);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    fusion_state *self = state;
    const opt_tensor *output = &setup->node->output;
    if (setup->problem->step_count > PLUMB_MAX_STEPS || setup->node->output_count > 1) {
        return opt_invalid(setup->message, "there may be %d steps, and then only one output",
                           PLUMB_MAX_STEPS);
    }
    OPT_TRY(opt_expect_type(setup, output, OPT_FLOAT_TYPES | OPT_SCALED_TYPES));
    if (output->offsets || output->quantized_axis >= 0) {
        return opt_unsupported(setup->message, "after steps, only one output scale is implemented");
    }
    const int64_t buffer_bytes = opt_tensor_dense_like(&self->running, output, PLUMB_F32);
    if (*output->scales <= 0 || buffer_bytes == OPT_OVERFLOW) {
        return opt_invalid(setup->message,
                           "the output needs a positive scale, and a size that fits in f32");
    }
    self->part_count = 1 + setup->problem->step_count;
    for (int i = 0; i < self->part_count; i++) {
        OPT_TRY(describe_part(self, setup, i));
    }
    return plan_passes(self, setup, buffer_bytes);
}

static plumb_status run_pass(const opt_call *call, const pass *own) {
    enum { MOST_STEP_INPUTS = 5 };
    const fusion_state *self = call->state;
    char *workspace = call->workspace;
    const void *source =
        own->source == PROBLEM_TENSOR ? call->inputs[0] : workspace + self->buffers_at[own->source];
    opt_call inner = *call;
    inner.output =
        own->target == PROBLEM_TENSOR ? call->output : workspace + self->buffers_at[own->target];
    inner.outputs = &inner.output;
    inner.workspace = workspace ? workspace + own->workspace_at : NULL;
    inner.chain_inputs = call->inputs;
    if (!own->runner) {
        inner.inputs = &source;
        return opt_chain_run(&own->walk, &inner);
    }
    const opt_node *node = &own->runner->node;
    const void *inputs[MOST_STEP_INPUTS] = {source};
    for (int i = 1; node->is_step && i < node->input_count; i++) {
        inputs[i] = call->inputs[own->runner->shift + i];
    }
    const opt_chain_sink sink = opt_chain_sink_for(&own->walk, &inner);
    inner.node = node;
    inner.state = own->runner->state;
    inner.inputs = node->is_step ? inputs : call->inputs;
    inner.sink = node->has_sink ? &sink.sink : NULL;
    return node->op->run(&inner);
}

static plumb_status run(const opt_call *call) {
    const fusion_state *self = call->state;
    for (int i = 0; i < self->pass_count; i++) {
        OPT_TRY(run_pass(call, &self->passes[i]));
    }
    return PLUMB_OK;
}

const opt_operator opt_fusion = {
    .name = "A problem with steps",
    .stages_packed_output = true,
    .state_size = sizeof(fusion_state),
    .configure = configure,
    .run = run,
};
