/* DepthToSpace and SpaceToDepth. A cell is one of the size * size positions in a block. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"

enum { BATCH, CHANNEL, HEIGHT, WIDTH, RANK };
enum { CELLS_OUTSIDE, CELLS_INSIDE };
static const char *const mode_names[] = {"DCR", "CRD", NULL};

typedef struct {
    opt_mover mover;
    int64_t size;
    int64_t cell_step, channel_step; /* Among the channels of the deep tensor. */
} depth_state;

/* Along the height or the width, every size-th element comes from the same cell. */
static void fill_space(const opt_call *call, const opt_destination *to) {
    const depth_state *self = call->state;
    const int64_t size = self->size;
    /* A row that has a scale for each element cannot skip any, so it goes one by one. */
    const int64_t period = to->axis < HEIGHT ? 1 : to->row.per_element ? to->count : size;
    int64_t at[RANK];
    memcpy(at, to->index, sizeof at);
    for (int64_t phase = 0; phase < opt_min(period, to->count); phase++, at[to->axis]++) {
        const int64_t cell = at[HEIGHT] % size * size + at[WIDTH] % size;
        const int64_t index[PLUMB_MAX_RANK] = {
            at[BATCH], cell * self->cell_step + at[CHANNEL] * self->channel_step, at[HEIGHT] / size,
            at[WIDTH] / size};
        opt_row from = opt_row_at(call->node->inputs[0], call->inputs[0], index, to->axis);
        opt_row row = opt_row_skip(to->row, phase);
        from.stride *= to->axis == CHANNEL ? self->channel_step : 1;
        row.stride *= period;
        opt_move(row, from, opt_ceil_div(to->count - phase, period));
    }
}

/* Along the channels, each cell is a run. */
static void fill_depth(const opt_call *call, const opt_destination *to) {
    const depth_state *self = call->state;
    const int64_t size = self->size;
    int64_t at[RANK];
    memcpy(at, to->index, sizeof at);
    for (int64_t done = 0; done < to->count;) {
        const int64_t cell = at[CHANNEL] / self->cell_step;
        const int64_t index[PLUMB_MAX_RANK] = {at[BATCH], at[CHANNEL] % self->cell_step,
                                               at[HEIGHT] * size + cell / size,
                                               at[WIDTH] * size + cell % size};
        const int64_t count = to->axis == CHANNEL
                                  ? opt_min(self->cell_step - index[CHANNEL], to->count - done)
                                  : to->count;
        opt_row from = opt_row_at(call->node->inputs[0], call->inputs[0], index, to->axis);
        from.stride *= to->axis >= HEIGHT ? size : 1;
        opt_move(opt_row_skip(to->row, done), from, count);
        done += count;
        at[to->axis] += count;
    }
}

static plumb_status configure(void *state, const opt_setup *setup) {
    depth_state *self = state;
    const opt_node *node = setup->node;
    const bool to_space = *(const bool *)node->op->variant;
    const opt_tensor *deep = to_space ? node->inputs[0] : &node->output;
    const opt_tensor *wide = to_space ? &node->output : node->inputs[0];
    const int64_t size = opt_attribute_int(setup, "blocksize", 0);
    const int64_t cells = opt_size_mul(size, size);
    int mode = CELLS_OUTSIDE;
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_attribute_choice(setup, "mode", mode_names, &mode));
    if (cells < 1) {
        return opt_invalid(setup->message, "blocksize must be stated, and positive");
    }
    if (deep->rank != RANK || wide->rank != RANK || deep->shape[BATCH] != wide->shape[BATCH] ||
        deep->shape[CHANNEL] != opt_size_mul(wide->shape[CHANNEL], cells) ||
        wide->shape[HEIGHT] != opt_size_mul(deep->shape[HEIGHT], size) ||
        wide->shape[WIDTH] != opt_size_mul(deep->shape[WIDTH], size)) {
        return opt_invalid(setup->message, "the shapes must have rank 4 and agree with blocksize");
    }
    self->size = size;
    self->cell_step = mode == CELLS_INSIDE ? 1 : wide->shape[CHANNEL];
    self->channel_step = mode == CELLS_INSIDE ? cells : 1;
    const opt_mover_rules rules = {to_space ? fill_space : fill_depth, .mapped_axes = OPT_ALL_AXES};
    return opt_mover_configure(&self->mover, setup, rules);
}

static const opt_attribute_rule to_space_rules[] = {
    {"blocksize", OPT_INT}, {"mode", OPT_TEXT}, {0}};
static const opt_attribute_rule to_depth_rules[] = {{"blocksize", OPT_INT}, {0}};

#define BLOCKS(title, rules, to_space)                                                             \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = (rules),                  \
        .variant = &(const bool){to_space}, .state_size = sizeof(depth_state),                     \
        .configure = configure, .run = opt_mover_run                                               \
    }

const opt_operator opt_depth_to_space = BLOCKS("DepthToSpace", to_space_rules, true);
const opt_operator opt_space_to_depth = BLOCKS("SpaceToDepth", to_depth_rules, false);
