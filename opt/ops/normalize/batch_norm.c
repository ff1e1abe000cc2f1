/* BatchNormalization for inference: (x - mean) * factor + bias. Folding the mean into the bias
 * would save a subtraction, and lose the digits of an input with a large mean. */
#include "opt/core/attributes.h"
#include "opt/core/broadcast.h"
#include "opt/core/checks.h"
#include "opt/core/line.h"
#include "opt/core/schedule.h"

enum { INPUT, SCALE, BIAS, MEAN, VARIANCE, OUTPUT, TENSORS };

typedef struct {
    opt_tensor tensors[TENSORS]; /* All with the input's shape. */
    float epsilon;
    opt_walk walk;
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
    OPT_TRY(opt_expect_type(setup, &node->output, opt_types_like(input->dtype)));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    for (int i = SCALE; i <= VARIANCE; i++) {
        OPT_TRY(opt_expect_type(setup, node->inputs[i], OPT_FLOAT_TYPES));
        OPT_TRY(opt_broadcast_channels(setup, node->inputs[i], input, &self->tensors[i]));
    }
    setup->plan->allows_in_place = 1;
    self->tensors[INPUT] = *input;
    self->tensors[OUTPUT] = node->output;
    self->epsilon = (float)opt_attribute_float(setup, "epsilon", 1e-5);
    self->walk = opt_walk_plan(&node->region,
                               (opt_walk_rules){self->tensors, TENSORS, OPT_AXIS_BIT(1), OPT_STEP});
    return PLUMB_OK;
}

/* The parameters of each lane of a line. Most lines can use those of the line before. */
typedef struct {
    int64_t channel, count;
    opt_buffer factor, bias, mean;
} coefficients;

static opt_row row_of(const opt_call *call, int input, const opt_line *line) {
    const batch_norm_state *self = call->state;
    return opt_row_at(&self->tensors[input], call->inputs[input], line->index, self->walk.axis);
}

static void prepare(const opt_call *call, const opt_line *line, coefficients *ready) {
    const batch_norm_state *self = call->state;
    const int64_t distinct = self->walk.axis == 1 ? line->count : 1;
    opt_buffer variance;
    opt_buffer *const buffers[] = {[SCALE] = &ready->factor,
                                   [BIAS] = &ready->bias,
                                   [MEAN] = &ready->mean,
                                   [VARIANCE] = &variance};
    for (int i = SCALE; i <= VARIANCE; i++) {
        const opt_row row = row_of(call, i, line);
        opt_row_load(&row, distinct, buffers[i]->reals);
    }
    for (int64_t i = 0; i < distinct; i += VEC_LANES) {
        const int64_t lanes = opt_min(distinct - i, VEC_LANES);
        const vf32 deviation = vf32_sqrt(
            vf32_add(vf32_load_part(variance.reals + i, lanes), vf32_splat(self->epsilon)));
        vf32_store(ready->factor.reals + i,
                   vf32_div(vf32_load_part(ready->factor.reals + i, lanes), deviation));
    }
    for (int i = SCALE; distinct == 1 && i <= MEAN; i++) {
        opt_buffer_fill(buffers[i], line->count, vs32_splat(buffers[i]->integers[0]));
    }
    ready->channel = line->index[1];
    ready->count = line->count;
}

VEC_INLINE void normalize_vector(int64_t first, int64_t lanes, const coefficients *ready,
                                 const float *x, float *results) {
    const vf32 deviation = vf32_sub(vf32_load_part(x + first, lanes),
                                    vf32_load_part(ready->mean.reals + first, lanes));
    const vf32 result = vf32_fma(deviation, vf32_load(ready->factor.reals + first),
                                 vf32_load_part(ready->bias.reals + first, lanes));
    vf32_store_part(results + first, result, lanes);
}

static void normalize_share(const opt_call *call, opt_share share) {
    const batch_norm_state *self = call->state;
    opt_buffer buffer;
    coefficients ready;
    ready.channel = -1;
    ready.count = 0;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        if (line.index[1] != ready.channel || line.count > ready.count) {
            prepare(call, &line, &ready);
        }
        const opt_row from = row_of(call, INPUT, &line);
        const opt_row to =
            opt_row_at(&self->tensors[OUTPUT], call->output, line.index, self->walk.axis);
        const float *x = opt_line_load(OPT_REALS, &from, line.count, &buffer);
        float *results = opt_line_target(OPT_REALS, &to, &buffer);
        OPT_EACH_VECTOR(line.count, normalize_vector, &ready, x, results);
        opt_line_store(OPT_REALS, &to, line.count, results);
    }
}

static plumb_status run(const opt_call *call) {
    const batch_norm_state *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->walk.steps}, normalize_share);
}

static const opt_attribute_rule attributes[] = {
    {"epsilon", OPT_FLOAT}, {"momentum", OPT_FLOAT}, {"training_mode", OPT_INT}, {0}};

const opt_operator opt_batch_normalization = {
    .name = "BatchNormalization",
    .min_inputs = 5,
    .max_inputs = 5,
    .attributes = attributes,
    .state_size = sizeof(batch_norm_state),
    .configure = configure,
    .run = run,
};
