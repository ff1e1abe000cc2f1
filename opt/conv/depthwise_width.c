#include "opt/conv/depthwise_width.h"

#include "opt/conv/border.h"
#include "opt/vector/vector.h"

/* For the staged inputs of all taps. */
enum { STAGED_VALUES = 16384 };
#define TILE_VECTORS 4
#define TILE_LANES ((int64_t)TILE_VECTORS * VEC_LANES)

enum {
    STEP_PHASE,
    STEP_CHANNEL,
    STEP_BATCH,
    STEP_SPATIAL,
    STEP_RANK = STEP_SPATIAL + OPT_SPATIAL_AXES
};
enum { DEPTH, HEIGHT, WIDTH };

OPT_TILE_NAME(depthwise_width);
OPT_TILE_NAME(depthwise_bordered);

static bool has_border(const opt_width_plan *plan) {
    return !opt_rectangle_is_empty(plan->access.window);
}

plumb_status opt_width_configure(opt_width_plan *plan, const opt_setup *setup,
                                 const opt_convolution *conv) {
    const opt_conv_extents extents = opt_conv_measure(conv);
    const int64_t longest = opt_min(STAGED_VALUES / extents.taps, OPT_EPILOGUE_LONGEST_ROW);
    plan->conv = conv;
    plan->access = opt_border_negotiate(conv, setup);
    setup->plan->kernel = has_border(plan) ? opt_tile_depthwise_bordered : opt_tile_depthwise_width;
    plan->taps = extents.taps;
    plan->run = opt_size_round_up(opt_min(extents.outputs[WIDTH], longest), VEC_LANES);
    plan->steps = (opt_box){
        .rank = STEP_RANK,
        .axes = {{0, extents.phases},
                 conv->region.axes[OPT_CHANNEL],
                 {0, opt_range_length(conv->region.axes[OPT_BATCH])},
                 {0, extents.outputs[DEPTH]},
                 {0, extents.outputs[HEIGHT]},
                 {0, opt_ceil_div(extents.outputs[WIDTH], plan->run)}},
    };
    plan->work = (opt_work){opt_box_elements(&plan->steps),
                            (1 + plan->taps) * plan->run * (int64_t)sizeof(float)};
    return opt_request_scratch(setup, plan->work);
}

typedef struct {
    const float *inputs;
    float weight;
} listed_tap;

/* One share's progress. */
typedef struct {
    const opt_width_plan *plan;
    const opt_sink *sink;
    opt_conv_phase phase;
    int64_t channel;
    float *sums, *staged; /* In the scratch. `staged` has a run's room for each tap. */
    float weights[OPT_DEPTHWISE_MOST_TAPS];
    listed_tap taps[OPT_DEPTHWISE_MOST_TAPS];
    int64_t tap_count;
} worker;

/* Real values, or in a sum of codes those less their zero point. The row lies along one axis. */
static void load_factors(const worker *self, opt_source source, const opt_row *row, int64_t count,
                         float *values) {
    if (source.tensor) {
        const opt_run run = opt_source_run(source, row->address, row->stride, &count);
        opt_run_load(&run, count, values);
        return;
    }
    if (self->plan->conv->epilogue.mix.sums == OPT_SUM_REALS) {
        opt_row_load(row, count, values);
        return;
    }
    int32_t *codes = (int32_t *)values;
    opt_row_load_s32(row, count, codes);
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        const int64_t lanes = opt_min(count - i, VEC_LANES);
        vf32_store_part(values + i, vf32_from_s32(vs32_load_part(codes + i, lanes)), lanes);
    }
}

static opt_row row_of(const opt_view *view, const int64_t *index, int axis) {
    return opt_row_at(&view->tensor, view->base, index, axis);
}

static void load_weights(worker *self) {
    const opt_sliding_axis *axes = self->phase.sliding.axes;
    /* The weights' axis 0 is the channel, in Conv and ConvTranspose alike. */
    const opt_box rows = {OPT_WIDTH,
                          {{self->channel, self->channel + 1},
                           {0, 1},
                           {0, axes[DEPTH].kernel},
                           {0, axes[HEIGHT].kernel}}};
    const int64_t width = axes[WIDTH].kernel;
    int64_t index[OPT_VOLUME_RANK] = {self->channel};
    for (int64_t i = 0; width > 0 && i < opt_box_elements(&rows); i++, opt_box_next(&rows, index)) {
        const opt_row row = row_of(&self->phase.weights, index, OPT_WIDTH);
        load_factors(self, self->phase.weights.source, &row, width, self->weights + i * width);
    }
}

static bool is_plain(const opt_row *row) {
    return row->dtype == PLUMB_F32 && row->stride == sizeof(float);
}

/* The next tap's room in the scratch. */
static float *staging(const worker *self) {
    return self->staged + self->tap_count * self->plan->run;
}

static void add_tap(worker *self, const float *inputs, int64_t tap) {
    self->taps[self->tap_count++] = (listed_tap){inputs, self->weights[tap]};
}

/* `line` is an input row from column 0 on. Answers its values at `columns`, with 0 for padding:
 * in place if possible, else staged. */
static const float *fetch_columns(const worker *self, opt_row line, opt_progression columns) {
    const opt_range inside =
        opt_steps_inside(columns.first, columns.step, self->phase.sliding.axes[WIDTH].input,
                         (opt_range){0, columns.count});
    const int64_t count = opt_range_length(inside);
    float *values = staging(self);
    if (count < columns.count) {
        memset(values, 0, (size_t)columns.count * sizeof *values);
    }
    if (count > 0) {
        line = opt_row_skip(line, columns.first + inside.begin * columns.step);
        line.stride *= count > 1 ? columns.step : 1;
        if (count == columns.count && is_plain(&line)) {
            return (const float *)line.address;
        }
        load_factors(self, self->phase.input.source, &line, count, values + inside.begin);
    }
    return values;
}

/* Adds the taps of one kernel row, from `first_tap` on, for a run of output columns. */
static void add_kernel_row(worker *self, opt_row line, int64_t first_tap, opt_range outputs) {
    const opt_sliding_axis *axis = &self->phase.sliding.axes[WIDTH];
    opt_progression columns = {opt_sliding_input(axis, outputs.begin, 0), opt_range_length(outputs),
                               axis->stride};
    /* With a stride of 1 the taps are shifts of one span, which fits in the room of them all. */
    const float *span = NULL;
    if (has_border(self->plan)) {
        span = (const float *)line.address + columns.first;
    } else if (axis->stride == 1 && axis->dilation <= self->plan->run) {
        columns.count += (axis->kernel - 1) * axis->dilation;
        span = fetch_columns(self, line, columns);
    }
    for (int64_t tap = 0; tap < axis->kernel; tap++, columns.first += axis->dilation) {
        add_tap(self, span ? span + tap * axis->dilation : fetch_columns(self, line, columns),
                first_tap + tap);
    }
}

/* Lists the taps of the run of `count` outputs at `output`. Without a border, kernel rows that
 * lie in the padding are left out. */
static void list_taps(worker *self, const int64_t *output, int64_t count) {
    const opt_sliding_axis *axes = self->phase.sliding.axes;
    const opt_range planes = opt_sliding_taps(&axes[DEPTH], output[OPT_DEPTH]);
    const opt_range rows = has_border(self->plan)
                               ? (opt_range){0, axes[HEIGHT].kernel}
                               : opt_sliding_taps(&axes[HEIGHT], output[OPT_HEIGHT]);
    int64_t source[OPT_VOLUME_RANK] = {output[OPT_BATCH], output[OPT_CHANNEL]};
    self->tap_count = 0;
    for (int64_t plane = planes.begin; plane < planes.end && axes[WIDTH].kernel > 0; plane++) {
        source[OPT_DEPTH] = opt_sliding_input(&axes[DEPTH], output[OPT_DEPTH], plane);
        for (int64_t row = rows.begin; row < rows.end; row++) {
            source[OPT_HEIGHT] = opt_sliding_input(&axes[HEIGHT], output[OPT_HEIGHT], row);
            const opt_row line = row_of(&self->phase.input, source, OPT_WIDTH);
            const int64_t first_tap = (plane * axes[HEIGHT].kernel + row) * axes[WIDTH].kernel;
            const int64_t column = output[OPT_WIDTH];
            add_kernel_row(self, line, first_tap, (opt_range){column, column + count});
        }
    }
}

/* `vectors` vectors from `first` on, of `lanes` lanes each. */
VEC_INLINE void sum_tile(const worker *self, int64_t first, int vectors, int64_t lanes) {
    VEC_ARRAY(vf32, sums, TILE_VECTORS);
    for (const listed_tap *tap = self->taps; tap < self->taps + self->tap_count; tap++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            VEC_AT(sums, v) = vf32_fma(vf32_load_part(tap->inputs + first + v * VEC_LANES, lanes),
                                       vf32_splat(tap->weight), VEC_AT(sums, v));
        }
    }
    VEC_UNROLL
    for (int64_t v = 0; v < vectors; v++) {
        vf32_store(self->sums + first + v * VEC_LANES, VEC_AT(sums, v));
    }
}

static void sum_taps(const worker *self, int64_t count) {
    int64_t first = 0;
    for (; first + TILE_LANES <= count; first += TILE_LANES) {
        sum_tile(self, first, TILE_VECTORS, VEC_LANES);
    }
    for (; first < count; first += VEC_LANES) {
        sum_tile(self, first, 1, opt_min(count - first, VEC_LANES));
    }
}

static void compute_run(worker *self, const int64_t *step) {
    const opt_width_plan *plan = self->plan;
    int64_t output[OPT_VOLUME_RANK] = {step[STEP_BATCH], self->channel};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        output[OPT_DEPTH + i] = step[STEP_SPATIAL + i] * (i == WIDTH ? plan->run : 1);
        /* The steps cover the largest phase. */
        if (output[OPT_DEPTH + i] >= self->phase.sliding.axes[i].output) {
            return;
        }
    }
    int64_t count = opt_min(self->phase.sliding.axes[WIDTH].output - output[OPT_WIDTH], plan->run);
    if (has_border(plan)) {
        count = opt_size_round_up(count, VEC_LANES);
    }
    list_taps(self, output, count);
    sum_taps(self, count);
    const opt_sum_row row = {
        .sums = self->sums,
        .count = count,
        .channel = self->channel,
        .sink = self->sink,
        .bias = row_of(&self->phase.bias, output, OPT_WIDTH),
        .output = row_of(&self->phase.output, output, OPT_WIDTH),
    };
    opt_epilogue_apply(&plan->conv->epilogue, &row);
}

static void compute_runs(const opt_call *call, opt_share share) {
    const opt_width_plan *plan = call->state;
    int64_t index[STEP_RANK];
    opt_box_index(&plan->steps, share.steps.begin, index);
    int64_t phase = 0;
    worker self = {.plan = plan, .sink = call->sink, .sums = share.scratch};
    self.staged = self.sums + plan->run;
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        if (step == share.steps.begin || index[STEP_PHASE] != phase) {
            phase = index[STEP_PHASE];
            self.phase = opt_conv_phase_at(plan->conv, call, phase);
            self.channel = -1;
        }
        if (index[STEP_CHANNEL] != self.channel) {
            self.channel = index[STEP_CHANNEL];
            load_weights(&self);
        }
        compute_run(&self, index);
        opt_box_next(&plan->steps, index);
    }
}

static void clear_border(const opt_call *call, opt_share share) {
    const opt_width_plan *plan = call->state;
    opt_border_clear(plan->conv, &plan->access, call, share);
}

plumb_status opt_width_run(const opt_width_plan *plan, const opt_call *call) {
    opt_call own = *call;
    own.state = plan;
    OPT_TRY(opt_parallel(&own, opt_border_work(plan->conv, &plan->access), clear_border));
    return opt_parallel(&own, plan->work, compute_runs);
}
