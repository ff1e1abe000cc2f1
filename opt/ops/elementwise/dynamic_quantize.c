/* DynamicQuantizeLinear: one pass for the range, and one for the codes. */
#include "opt/core/checks.h"
#include "opt/core/line.h"
#include "opt/core/schedule.h"

enum { SCALE = 1, ZERO_POINT };

typedef struct {
    opt_walk measured, written;
    opt_work measuring;
} quantize_state;

/* What a share leaves in its scratch. */
typedef struct {
    float least[VEC_MOST_LANES], most[VEC_MOST_LANES];
} extremes;

/* For the second pass. */
typedef struct {
    const opt_walk *walk;
    float scale;
    int32_t zero_point;
} quantization;

VEC_INLINE void widen_range(opt_span span, const float *line, VEC_SLOT(vf32) * least,
                            VEC_SLOT(vf32) * most) {
    VEC_UNROLL
    for (int64_t i = 0; i < span.vectors; i++) {
        const vf32 values = vf32_load_part(line + opt_span_start(span, i), span.lanes);
        VEC_AT(least, i) = vf32_at_most(VEC_AT(least, i), values);
        VEC_AT(most, i) = vf32_larger(VEC_AT(most, i), values);
    }
}

/* The range always holds 0, as spare lanes do. A NaN reaches its upper end. */
static void measure_share(const opt_call *call, opt_share share) {
    const opt_walk *walk = &((const quantize_state *)call->state)->measured;
    VEC_ARRAY(vf32, least, OPT_SPAN_VECTORS);
    VEC_ARRAY(vf32, most, OPT_SPAN_VECTORS);
    opt_buffer buffer;
    for (opt_line line = opt_walk_first(walk, share.steps); line.count > 0;
         opt_walk_next(walk, &line)) {
        const opt_row row =
            opt_row_at(call->node->inputs[0], call->inputs[0], line.index, walk->axis);
        const float *values = opt_line_load(OPT_REALS, &row, line.count, &buffer);
        OPT_EACH_SPAN(line.count, widen_range, values, least, most);
    }
    extremes *found = share.scratch;
    vf32_store(found->least, vf32_at_most(vf32_at_most(VEC_AT(least, 0), VEC_AT(least, 1)),
                                          vf32_at_most(VEC_AT(least, 2), VEC_AT(least, 3))));
    vf32_store(found->most, vf32_larger(vf32_larger(VEC_AT(most, 0), VEC_AT(most, 1)),
                                        vf32_larger(VEC_AT(most, 2), VEC_AT(most, 3))));
}

static void quantize_share(const opt_call *call, opt_share share) {
    const quantization *self = call->state;
    const opt_walk *walk = self->walk;
    opt_buffer buffer;
    for (opt_line line = opt_walk_first(walk, share.steps); line.count > 0;
         opt_walk_next(walk, &line)) {
        const opt_row from =
            opt_row_at(call->node->inputs[0], call->inputs[0], line.index, walk->axis);
        opt_row to = opt_row_at(&call->node->output, call->output, line.index, walk->axis);
        to.dtype = PLUMB_QU8;
        to.scales = &self->scale;
        to.zero_points = &self->zero_point;
        opt_row_store(&to, line.count, opt_line_load(OPT_REALS, &from, line.count, &buffer));
    }
}

static quantization conclude(const opt_call *call) {
    const quantize_state *self = call->state;
    vf32 least = vf32_zero();
    vf32 most = vf32_zero();
    for (int64_t i = 0; i < opt_min(self->measuring.steps, call->node->threads); i++) {
        const extremes *found = (const extremes *)opt_scratch_of(call, self->measuring, i);
        least = vf32_at_most(least, vf32_load(found->least));
        most = vf32_larger(most, vf32_load(found->most));
    }
    for (int reach = 1; reach < VEC_LANES; reach *= 2) {
        const vs32 partners = vs32_xor(vs32_lane_numbers(), vs32_splat(reach));
        least = vf32_at_most(least, vf32_from_bits(vs32_permute(vf32_bits(least), partners)));
        most = vf32_larger(most, vf32_from_bits(vs32_permute(vf32_bits(most), partners)));
    }
    extremes all;
    vf32_store(all.least, least);
    vf32_store(all.most, most);
    const float range = all.most[0] - all.least[0];
    const float scale = (range == 0 ? 1 : range) / UINT8_MAX;
    const opt_lane zero_point = opt_lane_in(PLUMB_U8, -all.least[0] / scale);
    return (quantization){&self->written, scale, zero_point.integer};
}

static plumb_status run(const opt_call *call) {
    const quantize_state *self = call->state;
    OPT_TRY(opt_parallel(call, self->measuring, measure_share));
    const quantization found = conclude(call);
    if (opt_output(call->node, SCALE)) {
        *(float *)call->outputs[SCALE] = found.scale;
    }
    if (opt_output(call->node, ZERO_POINT)) {
        *(uint8_t *)call->outputs[ZERO_POINT] = (uint8_t)found.zero_point;
    }
    opt_call second = *call;
    second.state = &found;
    return opt_parallel(&second, (opt_work){.steps = self->written.steps}, quantize_share);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    quantize_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor tensors[] = {*node->inputs[0], node->output};
    OPT_TRY(opt_expect_input_type(setup, 0, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_type(setup, &node->output, 1U << PLUMB_U8));
    OPT_TRY(opt_expect_output_shape(setup, tensors->rank, tensors->shape));
    for (int i = SCALE; i <= ZERO_POINT; i++) {
        const opt_tensor *scalar = opt_output(node, i);
        if (scalar && (scalar->rank != 0 || scalar->dtype != (i == SCALE ? PLUMB_F32 : PLUMB_U8))) {
            return opt_invalid(setup->message,
                               "the scale and zero point are scalars of f32 and u8");
        }
    }
    const opt_box all = opt_box_clamp(NULL, tensors);
    self->measured = opt_walk_plan(&all, (opt_walk_rules){tensors, 1, .step = OPT_STEP});
    self->written = opt_walk_plan(&node->region, (opt_walk_rules){tensors, 2, .step = OPT_STEP});
    self->measuring = (opt_work){self->measured.steps, sizeof(extremes)};
    return opt_request_scratch(setup, self->measuring);
}

const opt_operator opt_dynamic_quantize_linear = {
    .name = "DynamicQuantizeLinear",
    .min_inputs = 1,
    .max_inputs = 1,
    .optional_outputs = 2,
    .state_size = sizeof(quantize_state),
    .configure = configure,
    .run = run,
};
