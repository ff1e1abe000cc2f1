/* MaxPool, AveragePool and LpPool. A line of outputs runs along whichever axis is innermost in the
 * input, channels or width, and each tap of the window gives a line of terms. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/core/sliding.h"
#include "opt/ops/reduce/fold.h"

#define HIGHEST_POWER 16

typedef enum { MAXIMUM, AVERAGE, NORM } pooling;

typedef struct {
    opt_sliding sliding;
    opt_tensor input, output; /* As volumes. */
    opt_walk walk;
    const opt_fold *fold;
    int64_t root;
    bool raises_terms; /* To the power `root`, which no fold does. */
    bool divides, counts_padding;
} pool_state;

static plumb_status choose_fold(pool_state *self, const opt_setup *setup) {
    const pooling kind = *(const pooling *)setup->node->op->variant;
    self->divides = kind == AVERAGE;
    OPT_TRY(opt_attribute_flag(setup, "mean", &self->divides));
    OPT_TRY(opt_attribute_flag(setup, "count_include_pad", &self->counts_padding));
    self->root = kind == NORM ? opt_attribute_int(setup, "p", 2) : 1;
    if (self->root < 1 || self->root > HIGHEST_POWER) {
        return opt_invalid(setup->message, "p must be 1 to %d", HIGHEST_POWER);
    }
    static const opt_fold_kind folds[] = {
        [MAXIMUM] = OPT_FOLD_MAX, [AVERAGE] = OPT_FOLD_SUM, [NORM] = OPT_FOLD_SQUARES};
    self->raises_terms = kind == NORM && self->root != 2;
    self->fold = self->raises_terms
                     ? opt_fold_for(OPT_FOLD_SUM, PLUMB_F32, false)
                     : opt_fold_for(folds[kind], setup->node->inputs[0]->dtype, false);
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    pool_state *self = state;
    const opt_node *node = setup->node;
    OPT_TRY(opt_expect_like_types(setup, OPT_REAL_TYPES));
    OPT_TRY(opt_sliding_configure(&self->sliding, setup, NULL, node->inputs[0]->shape[1]));
    OPT_TRY(choose_fold(self, setup));
    self->input = opt_tensor_as_volume(node->inputs[0]);
    self->output = opt_tensor_as_volume(&node->output);
    const opt_box region = opt_box_as_volume(&node->region);
    self->walk = opt_walk_plan(&region, (opt_walk_rules){&self->input, 1, OPT_ALL_AXES, OPT_STEP});
    return PLUMB_OK;
}

/* The work on one line of outputs. */
typedef struct {
    const pool_state *pool;
    const void *input;
    const opt_line *line;
    const opt_sliding_axis *moving; /* The window's axis that the line runs along, if any. */
    double totals[OPT_LINE];
    opt_batch batch;
} line_job;

VEC_INLINE void raise_vector(int64_t first, int64_t lanes, const float *line, int64_t power,
                             float *powers) {
    const vf32 magnitude = vf32_abs(vf32_load_part(line + first, lanes));
    vf32 product = magnitude;
    for (int64_t i = 1; i < power; i++) {
        product = vf32_mul(product, magnitude);
    }
    vf32_store(powers + first, product);
}

/* What one tap reads for each output of the line, or NULL if it falls outside for them all. */
static const void *load_tap(const line_job *job, const int64_t *tap, opt_buffer *buffer) {
    const pool_state *self = job->pool;
    const int axis = self->walk.axis;
    const opt_range all = {job->line->index[axis], job->line->index[axis] + job->line->count};
    const opt_range inside =
        job->moving ? opt_sliding_outputs(job->moving, tap[axis - OPT_DEPTH], all) : all;
    const int64_t count = opt_range_length(inside);
    if (count == 0) {
        return NULL;
    }
    int64_t index[OPT_VOLUME_RANK];
    memcpy(index, job->line->index, sizeof index);
    index[axis] = inside.begin;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        index[OPT_DEPTH + i] =
            opt_sliding_input(&self->sliding.axes[i], index[OPT_DEPTH + i], tap[i]);
    }
    opt_row row = opt_row_at(&self->input, job->input, index, axis);
    row.stride *= job->moving && count > 1 ? job->moving->stride : 1;
    if (count == job->line->count) {
        return opt_line_load(self->fold->domain, &row, count, buffer);
    }
    opt_buffer_fill(buffer, job->line->count, opt_fold_neutral(self->fold));
    opt_line_copy(self->fold->domain, &row, count, buffer->integers + (inside.begin - all.begin));
    return buffer;
}

static void flush(line_job *job) {
    if (job->batch.count > 0) {
        job->pool->fold->across(job->totals, &job->batch, job->line->count);
        job->batch.count = 0;
    }
}

static void take_tap(line_job *job, const int64_t *tap) {
    opt_batch *batch = &job->batch;
    opt_buffer *buffer = &batch->buffers[batch->count];
    const void *terms = load_tap(job, tap, buffer);
    if (!terms) {
        return;
    }
    if (job->pool->raises_terms) {
        OPT_EACH_VECTOR(job->line->count, raise_vector, terms, job->pool->root, buffer->reals);
        terms = buffer;
    }
    batch->lines[batch->count++] = terms;
    if (batch->count == OPT_BATCH_LINES) {
        flush(job);
    }
}

static void take_window(line_job *job) {
    opt_box taps = {.rank = OPT_SPATIAL_AXES};
    int64_t tap[OPT_SPATIAL_AXES];
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &job->pool->sliding.axes[i];
        const int64_t output = job->line->index[OPT_DEPTH + i];
        taps.axes[i] = opt_sliding_taps(axis, output);
        if (axis == job->moving) {
            /* Later outputs bring earlier taps inside. */
            taps.axes[i].begin = opt_sliding_taps(axis, output + job->line->count - 1).begin;
        }
        tap[i] = taps.axes[i].begin;
    }
    for (bool more = !opt_box_is_empty(&taps); more; more = opt_box_next(&taps, tap)) {
        take_tap(job, tap);
    }
    flush(job);
}

/* A tap past the padding, which ceil_mode allows, never counts. An empty window sums to 0, so it
 * may have any divisor but 0. */
static double counted_taps(const pool_state *self, const opt_sliding_axis *axis, int64_t output) {
    const opt_range taps = self->counts_padding
                               ? opt_steps_inside(output * axis->stride, axis->dilation,
                                                  axis->pad_begin + axis->input + axis->pad_end,
                                                  (opt_range){0, axis->kernel})
                               : opt_sliding_taps(axis, output);
    return (double)opt_max(opt_range_length(taps), 1);
}

static void count_divisors(const line_job *job, double *divisors) {
    const pool_state *self = job->pool;
    const opt_line *line = job->line;
    double common = 1;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &self->sliding.axes[i];
        common *= axis == job->moving ? 1 : counted_taps(self, axis, line->index[OPT_DEPTH + i]);
    }
    opt_totals_fill(divisors, line->count, common);
    for (int64_t i = 0; job->moving && i < line->count; i++) {
        divisors[i] *= counted_taps(self, job->moving, line->index[self->walk.axis] + i);
    }
}

static void pool_share(const opt_call *call, opt_share share) {
    const pool_state *self = call->state;
    const int axis = self->walk.axis;
    double divisors[OPT_LINE];
    const opt_finish finish = {opt_fold_unit(self->fold, &self->input),
                               self->divides ? divisors : NULL, self->root};
    opt_line line = opt_walk_first(&self->walk, share.steps);
    line_job job;
    job.pool = self;
    job.input = call->inputs[0];
    job.line = &line;
    job.moving = axis >= OPT_DEPTH ? &self->sliding.axes[axis - OPT_DEPTH] : NULL;
    job.batch.count = 0;
    for (; line.count > 0; opt_walk_next(&self->walk, &line)) {
        opt_totals_fill(job.totals, line.count, self->fold->identity);
        take_window(&job);
        if (self->divides) {
            count_divisors(&job, divisors);
        }
        const opt_row row = opt_row_at(&self->output, call->output, line.index, axis);
        opt_totals_store(job.totals, line.count, finish, &row);
    }
}

static plumb_status run(const opt_call *call) {
    const pool_state *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->walk.steps}, pool_share);
}

#define POOL(title, kind, ...)                                                                     \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1,                                         \
        .attributes = (const opt_attribute_rule[]){{"auto_pad", OPT_TEXT},                         \
                                                   {"ceil_mode", OPT_INT},                         \
                                                   {"dilations", OPT_INTS},                        \
                                                   {"kernel_shape", OPT_INTS},                     \
                                                   {"pads", OPT_INTS},                             \
                                                   {"strides", OPT_INTS},                          \
                                                   __VA_ARGS__},                                   \
        .variant = &(const pooling){kind}, .state_size = sizeof(pool_state),                       \
        .configure = configure, .run = run                                                         \
    }

const opt_operator opt_max_pool = POOL("MaxPool", MAXIMUM, {0});
const opt_operator opt_average_pool =
    POOL("AveragePool", AVERAGE, {"count_include_pad", OPT_INT}, {0});
const opt_operator opt_lp_pool =
    POOL("LpPool", NORM, {"p", OPT_INT}, {"mean", OPT_INT}, {"count_include_pad", OPT_INT}, {0});
