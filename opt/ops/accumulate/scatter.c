/* ScatterElements and ScatterND. Threads share the axes that the indices do not choose on, so two
 * updates of one element always meet in one thread. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/elementwise/arithmetic.h"
#include "opt/ops/move/copy.h"
#include "opt/ops/move/lookup.h"
#include "opt/ops/move/mover.h"
#include "opt/ops/reduce/fold.h"

enum { DATA, INDICES, UPDATES };

typedef struct {
    const opt_operator *reduction; /* NULL for none. */
    opt_domain domain;
    /* The updates go to a copy of the data in the workspace, if the output has a region or would
     * round after each of them. */
    bool staged;
    opt_copy copy_in, copy_out;
    opt_lookup lookup;
    opt_walk apart, in_turn; /* Over the axes that are not chosen on, and over the others. */
    bool across;             /* Lines run along `apart`. */
} scatter_state;

VEC_INLINE void disperse_sized(char *to, const char *from, const int64_t *offsets, int64_t count,
                               int64_t size) {
    for (int64_t i = 0; i < count; i++) {
        memcpy(to + offsets[i], from + i * size, (size_t)size);
    }
}

/* The reverse of opt_collect. Neither instruction set has a store to several addresses. */
static void disperse(char *to, opt_row together, const int64_t *offsets, int64_t count) {
    if (together.stride == sizeof(uint8_t)) {
        disperse_sized(to, together.address, offsets, count, sizeof(uint8_t));
    } else if (together.stride == sizeof(uint16_t)) {
        disperse_sized(to, together.address, offsets, count, sizeof(uint16_t));
    } else if (together.stride == sizeof(uint32_t)) {
        disperse_sized(to, together.address, offsets, count, sizeof(uint32_t));
    } else {
        disperse_sized(to, together.address, offsets, count, sizeof(uint64_t));
    }
}

static void update_row(const scatter_state *self, opt_row target, opt_row updates, int64_t count) {
    if (!self->reduction) {
        opt_move(target, updates, count);
        return;
    }
    opt_buffer own;
    opt_buffer others;
    void *results = opt_line_target(self->domain, &target, &own);
    opt_combine(self->reduction, self->domain, results,
                opt_line_load(self->domain, &target, count, &own),
                opt_line_load(self->domain, &updates, count, &others), count);
    opt_line_store(self->domain, &target, count, results);
}

/* How many of the offsets, from the first on, surely differ. */
static int64_t distinct_run(const int64_t *offsets, int64_t count) {
    enum { HASH_BITS = 12 };
    uint64_t seen[(1 << HASH_BITS) / 64] = {0};
    for (int64_t i = 0; i < count; i++) {
        const uint64_t hash =
            (uint64_t)offsets[i] * UINT64_C(0x9E3779B97F4A7C15) >> (64 - HASH_BITS);
        if (seen[hash / 64] >> hash % 64 & 1) {
            return i;
        }
        seen[hash / 64] |= UINT64_C(1) << hash % 64;
    }
    return count;
}

static void update_line(const opt_call *call, const opt_line *line, int axis) {
    const scatter_state *self = call->state;
    const opt_row updates =
        opt_row_at(call->node->inputs[UPDATES], call->inputs[UPDATES], line->index, axis);
    opt_row target = opt_row_at(&self->lookup.data, call->output, line->index, axis);
    opt_offsets offsets;
    if (opt_lookup_line(&self->lookup, call->inputs[INDICES], line, axis, &target, &offsets)) {
        /* With an index of no components, all the updates along a chosen axis meet. */
        const int64_t count = self->across ? line->count : 1;
        for (int64_t done = 0; done < line->count; done += count) {
            update_row(self, target, opt_row_skip(updates, done), count);
        }
        return;
    }
    for (int64_t done = 0, count; done < line->count; done += count) {
        const int64_t *rest = offsets.at + done;
        opt_buffer buffer;
        count = self->reduction && !self->across ? distinct_run(rest, line->count - done)
                                                 : line->count - done;
        const opt_row together = opt_collect(target, rest, self->reduction ? count : 0, &buffer);
        update_row(self, together, opt_row_skip(updates, done), count);
        disperse(target.address, together, rest, count);
    }
}

static void update_share(const opt_call *call, opt_share share) {
    const scatter_state *self = call->state;
    const opt_walk *apart = &self->apart;
    const opt_walk *in_turn = &self->in_turn;
    for (opt_line outer = opt_walk_first(apart, share.steps); outer.count > 0;
         opt_walk_next(apart, &outer)) {
        for (opt_line inner = opt_walk_first(in_turn, opt_walk_all(in_turn)); inner.count > 0;
             opt_walk_next(in_turn, &inner)) {
            opt_line line = self->across ? outer : inner;
            for (int axis = 0; axis < PLUMB_MAX_RANK; axis++) {
                line.index[axis] = outer.index[axis] + inner.index[axis];
            }
            update_line(call, &line, self->across ? apart->axis : in_turn->axis);
        }
    }
}

static plumb_status run(const opt_call *call) {
    const scatter_state *self = call->state;
    opt_call to_target = *call;
    to_target.output = self->staged ? call->workspace : call->output;
    to_target.outputs = &to_target.output;
    OPT_TRY(opt_copies_run(&to_target, &self->copy_in, 1));
    if (self->in_turn.steps > 0) {
        OPT_TRY(opt_parallel(&to_target, (opt_work){.steps = self->apart.steps}, update_share));
    }
    opt_call from_stage = *call;
    from_stage.inputs = (const void *const *)&call->workspace;
    return opt_copies_run(&from_stage, &self->copy_out, 1);
}

static void plan_walks(scatter_state *self, const opt_tensor *updates) {
    const opt_tensor tensors[] = {*updates, self->lookup.data, self->lookup.indices};
    opt_box apart = opt_box_clamp(NULL, updates);
    opt_box in_turn = apart;
    for (int axis = 0; axis < updates->rank; axis++) {
        (self->lookup.chosen_axes & OPT_AXIS_BIT(axis) ? &apart : &in_turn)->axes[axis].end = 1;
    }
    self->apart = opt_walk_plan(&apart, (opt_walk_rules){tensors, 3, .step = 1});
    self->in_turn = opt_walk_plan(&in_turn, (opt_walk_rules){tensors, 3, .step = 1});
    self->across = opt_folds_across(updates, &self->apart, &self->in_turn);
    if (self->across) {
        self->apart = opt_walk_plan(&apart, (opt_walk_rules){tensors, 3, .step = OPT_ACROSS_STEP});
    }
    const int64_t longest = self->domain == OPT_LONGS ? OPT_LONG_LINE : OPT_LINE;
    self->apart.longest_line = self->across ? longest : 1;
    self->in_turn.longest_line = self->across ? 1 : longest;
}

/* Answers the tensor that takes the updates. */
static plumb_status plan_target(scatter_state *self, const opt_setup *setup, opt_tensor *target) {
    const opt_node *node = setup->node;
    const opt_tensor *output = &node->output;
    const bool widens = self->domain == OPT_REALS && output->dtype != PLUMB_F32;
    self->staged = (widens && (self->reduction || output->quantized_axis >= 0)) ||
                   opt_box_elements(&node->region) != opt_tensor_elements(output);
    *target = *output;
    if (self->staged) {
        const plumb_dtype dtype = widens ? PLUMB_F32 : output->dtype;
        OPT_TRY(opt_request_workspace(setup, opt_tensor_dense_like(target, output, dtype)));
        self->copy_out = (opt_copy){.views = {*output, *target}};
        opt_copy_plan(&self->copy_out, &node->region);
    }
    self->copy_in = (opt_copy){{*target, *node->inputs[DATA]}, .input = DATA};
    opt_copy_plan(&self->copy_in, NULL);
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    static const char *const names[] = {"none", "add", "mul", "max", "min", NULL};
    static const opt_operator *const reductions[] = {NULL, &opt_add, &opt_mul, &opt_maximum,
                                                     &opt_minimum};
    scatter_state *self = state;
    const opt_tensor *data = setup->node->inputs[DATA];
    const opt_tensor *updates = setup->node->inputs[UPDATES];
    const bool by_slices = *(const bool *)setup->node->op->variant;
    const unsigned alike = OPT_MOVABLE_TYPES & opt_types_like(data->dtype);
    int reduction = 0;
    opt_tensor target;
    OPT_TRY(opt_expect_input_type(setup, DATA, alike));
    OPT_TRY(opt_expect_input_type(setup, UPDATES, alike));
    OPT_TRY(opt_expect_output_type(setup, alike));
    OPT_TRY(opt_expect_output_shape(setup, data->rank, data->shape));
    OPT_TRY(opt_attribute_choice(setup, "reduction", names, &reduction));
    self->reduction = reductions[reduction];
    self->domain = opt_domain_of(data->dtype);
    OPT_TRY(plan_target(self, setup, &target));
    OPT_TRY((by_slices ? opt_lookup_slices : opt_lookup_elements)(&self->lookup, setup, &target));
    if (!opt_tensor_has_shape(updates, self->lookup.data.rank, self->lookup.data.shape)) {
        return opt_invalid(setup->message, "the updates must have the shape of what is chosen");
    }
    plan_walks(self, updates);
    setup->plan->allows_in_place = 1;
    return PLUMB_OK;
}

/* ScatterND takes only the last. */
static const opt_attribute_rule attributes[] = {{"axis", OPT_INT}, {"reduction", OPT_TEXT}, {0}};

#define SCATTER(title, by_slices)                                                                  \
    {                                                                                              \
        .name = (title), .min_inputs = 3, .max_inputs = 3, .attributes = attributes + (by_slices), \
        .variant = &(const bool){by_slices}, .state_size = sizeof(scatter_state),                  \
        .configure = configure, .run = run                                                         \
    }

const opt_operator opt_scatter_elements = SCATTER("ScatterElements", false);
const opt_operator opt_scatter_nd = SCATTER("ScatterND", true);
