/* BatchNormalization for inference: (x - mean) * factor + bias. Folding the mean into the bias
 * would save a subtraction, and lose the digits of an input with a large mean. */
#include "opt/core/attributes.h"
#include "opt/core/broadcast.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/normalize/scaling.h"

enum { INPUT, SCALE, BIAS, MEAN, VARIANCE, PARAMETERS = VARIANCE };

typedef struct {
    float epsilon;
    opt_walk walk;
    int64_t channels, padded_channels;
} batch_norm_state;

static plumb_status configure(void *state, const opt_setup *setup) {
    batch_norm_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[INPUT];
    bool trains = false;
    OPT_TRY(opt_attribute_flag(setup, "training_mode", &trains));
    if (trains) {
        return opt_unsupported(setup->message, "training_mode is not implemented");
    }
    OPT_TRY(opt_expect_type(setup, input, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_output_type(setup, opt_types_like(input->dtype)));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    for (int i = SCALE; i <= VARIANCE; i++) {
        opt_tensor view;
        OPT_TRY(opt_expect_input_type(setup, i, node->is_step ? OPT_REAL_TYPES : OPT_FLOAT_TYPES));
        OPT_TRY(opt_broadcast_channels(setup, node->inputs[i], input, &view));
    }
    setup->plan->allows_in_place = 1;
    const opt_tensor tensors[] = {*input, node->output};
    self->epsilon = (float)opt_attribute_float(setup, "epsilon", 1e-5);
    self->walk =
        opt_walk_plan(&node->region, (opt_walk_rules){tensors, 2, OPT_AXIS_BIT(1), OPT_STEP});
    if (opt_reals_run_along(input, self->walk.axis) &&
        opt_reals_run_along(&node->output, self->walk.axis)) {
        opt_walk_lift_limits(&self->walk);
    }
    self->channels = node->inputs[SCALE]->shape[0];
    self->padded_channels = opt_size_round_up(self->channels, VEC_LANES);
    return opt_request_workspace(setup,
                                 opt_size_mul(self->padded_channels, PARAMETERS * sizeof(float)));
}

/* The workspace holds the parameters as f32, with each scale divided by its deviation. */
static float *coefficients(const opt_call *call, int input) {
    const batch_norm_state *self = call->state;
    return (float *)call->workspace + (input - SCALE) * self->padded_channels;
}

VEC_INLINE void divide_scales(int64_t first, int64_t lanes, float *scales, const float *variances,
                              float epsilon) {
    const vf32 deviation =
        vf32_sqrt(vf32_add(vf32_load_part(variances + first, lanes), vf32_splat(epsilon)));
    vf32_store(scales + first, vf32_div(vf32_load_part(scales + first, lanes), deviation));
}

static void prepare(const opt_call *call) {
    const batch_norm_state *self = call->state;
    const int64_t origin[PLUMB_MAX_RANK] = {0};
    for (int i = SCALE; i <= VARIANCE; i++) {
        const opt_row row = opt_row_at(call->node->inputs[i], call->inputs[i], origin, 0);
        opt_row_load(&row, self->channels, coefficients(call, i));
    }
    OPT_EACH_VECTOR(self->channels, divide_scales, coefficients(call, SCALE),
                    coefficients(call, VARIANCE), self->epsilon);
}

OPT_SCALING_KERNEL(normalize, vf32_fma(vf32_sub(x, centre), spread, bias))

static opt_sheet coefficient_sheet(const opt_call *call, int input, const opt_line *line) {
    const batch_norm_state *self = call->state;
    const bool rows_are_channels = line->rows > 1 && self->walk.order[1] == 1;
    return (opt_sheet){(char *)(coefficients(call, input) + line->index[1]),
                       rows_are_channels ? (int64_t)sizeof(float) : 0, self->walk.axis != 1};
}

static void normalize_share(const opt_call *call, opt_share share) {
    const batch_norm_state *self = call->state;
    const opt_walk *walk = &self->walk;
    const opt_tensor *input = call->node->inputs[INPUT];
    const opt_tensor *output = &call->node->output;
    opt_buffer buffer;
    for (opt_line line = opt_walk_first(walk, share.steps); line.count > 0;
         opt_walk_next(walk, &line)) {
        const opt_row from = opt_row_at(input, call->inputs[INPUT], line.index, walk->axis);
        const opt_row to = opt_row_at(output, call->output, line.index, walk->axis);
        opt_scaling at = {.results = opt_sheet_at(output, call->output, walk, &line),
                          .x = opt_sheet_at(input, call->inputs[INPUT], walk, &line),
                          .centre = coefficient_sheet(call, MEAN, &line),
                          .spread = coefficient_sheet(call, SCALE, &line),
                          .bias = coefficient_sheet(call, BIAS, &line),
                          .rows = line.rows,
                          .count = line.count};
        at.scale = at.bias;
        /* In sheets, these are the tensors themselves. */
        at.x.address = (char *)opt_line_load(OPT_REALS, &from, line.count, &buffer);
        at.results.address = opt_line_target(OPT_REALS, &to, &buffer);
        normalize(&at);
        opt_line_store(OPT_REALS, &to, line.count, at.results.address);
    }
}

static plumb_status run(const opt_call *call) {
    const batch_norm_state *self = call->state;
    prepare(call);
    return opt_parallel(call, (opt_work){.steps = self->walk.steps}, normalize_share);
}

static const opt_attribute_rule attributes[] = {
    {"epsilon", OPT_FLOAT}, {"momentum", OPT_FLOAT}, {"training_mode", OPT_INT}, {0}};

const opt_operator opt_batch_normalization = {
    .name = "BatchNormalization",
    .min_inputs = 5,
    .max_inputs = 5,
    .can_be_step = true,
    .attributes = attributes,
    .state_size = sizeof(batch_norm_state),
    .configure = configure,
    .run = run,
};
