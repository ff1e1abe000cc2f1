/* LRN. Each window is summed afresh: a running sum would carry the error of a large channel, or a
 * NaN, into all that follow it. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/line.h"
#include "opt/core/schedule.h"
#include "opt/elementary.h"

#define CHANNEL 1

typedef struct {
    int64_t before, after; /* Channels of the window on either side. */
    float weight, beta, bias;
    opt_walk walk;
} lrn_state;

static plumb_status configure(void *state, const opt_setup *setup) {
    lrn_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    const int64_t size = opt_attribute_int(setup, "size", 0);
    OPT_TRY(opt_expect_like_types(setup, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    if (size < 1 || input->rank <= CHANNEL) {
        return opt_invalid(setup->message, "LRN needs a positive size and an axis of channels");
    }
    self->before = opt_min((size - 1) / 2, input->shape[CHANNEL]);
    self->after = opt_min(size / 2, input->shape[CHANNEL]);
    self->weight = (float)((float)opt_attribute_float(setup, "alpha", 1e-4) / (double)size);
    self->beta = (float)opt_attribute_float(setup, "beta", 0.75);
    self->bias = (float)opt_attribute_float(setup, "bias", 1);
    const opt_tensor tensors[] = {*input, node->output};
    self->walk =
        opt_walk_plan(&node->region, (opt_walk_rules){tensors, 2, OPT_AXIS_BIT(CHANNEL), OPT_STEP});
    return PLUMB_OK;
}

VEC_INLINE void add_squares(int64_t first, int64_t lanes, const float *line, float *sums) {
    const vf32 x = vf32_load_part(line + first, lanes);
    vf32_store_part(sums + first, vf32_fma(x, x, vf32_load_part(sums + first, lanes)), lanes);
}

static void sum_window(const opt_call *call, const opt_line *line, opt_buffer *sums) {
    const lrn_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    const bool along_channels = self->walk.axis == CHANNEL;
    const opt_range own = {0, along_channels ? line->count : 1};
    opt_buffer buffer;
    opt_line shifted = *line;
    opt_buffer_fill(sums, line->count, vs32_zero());
    for (int64_t shift = -self->before; shift <= self->after; shift++) {
        /* Those of the line's channels that have a neighbour at this distance. */
        const int64_t origin = line->index[CHANNEL] + shift;
        const opt_range inside = opt_range_within(-origin, input->shape[CHANNEL] - origin, own);
        if (opt_range_length(inside) == 0) {
            continue;
        }
        shifted.index[CHANNEL] = origin + inside.begin;
        shifted.count = along_channels ? opt_range_length(inside) : line->count;
        const opt_row row = opt_row_at(input, call->inputs[0], shifted.index, self->walk.axis);
        const float *neighbours = opt_line_load(OPT_REALS, &row, shifted.count, &buffer);
        OPT_EACH_VECTOR(shifted.count, add_squares, neighbours, sums->reals + inside.begin);
    }
}

/* Nearly every network keeps the default beta, for which two roots do. */
VEC_INLINE vf32 raised(vf32 base, float beta) {
    if (beta == 0.75F) {
        const vf32 root = vf32_sqrt(base);
        return vf32_mul(root, vf32_sqrt(root));
    }
    return vf32_pow(base, vf32_splat(beta));
}

VEC_INLINE void divide_vector(int64_t first, int64_t lanes, const lrn_state *self, const float *x,
                              float *sums) {
    const vf32 base =
        vf32_fma(vf32_load(sums + first), vf32_splat(self->weight), vf32_splat(self->bias));
    vf32_store(sums + first, vf32_div(vf32_load_part(x + first, lanes), raised(base, self->beta)));
}

static void normalize_share(const opt_call *call, opt_share share) {
    const lrn_state *self = call->state;
    const opt_node *node = call->node;
    opt_buffer sums;
    opt_buffer buffer;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row from =
            opt_row_at(node->inputs[0], call->inputs[0], line.index, self->walk.axis);
        const opt_row to = opt_row_at(&node->output, call->output, line.index, self->walk.axis);
        const float *x = opt_line_load(OPT_REALS, &from, line.count, &buffer);
        sum_window(call, &line, &sums);
        OPT_EACH_VECTOR(line.count, divide_vector, self, x, sums.reals);
        opt_row_store(&to, line.count, sums.reals);
    }
}

static plumb_status run(const opt_call *call) {
    const lrn_state *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->walk.steps}, normalize_share);
}

static const opt_attribute_rule attributes[] = {
    {"size", OPT_INT}, {"alpha", OPT_FLOAT}, {"beta", OPT_FLOAT}, {"bias", OPT_FLOAT}, {0}};

const opt_operator opt_lrn = {
    .name = "LRN",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(lrn_state),
    .configure = configure,
    .run = run,
};
