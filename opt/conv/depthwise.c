#include "opt/conv/depthwise.h"

#include "opt/conv/border.h"
#include "opt/conv/depthwise_tile.h"
#include "opt/vector.h"

enum {
    /* A product of two codes is below 2^16, so f32 sums this many exactly, as s32 would. That
     * lets every type share one loop. */
    MOST_TAPS = 256,
    /* For the staged inputs of all taps, and again for their weights. */
    STAGED_VALUES = 16384,
};

enum {
    STEP_PHASE,
    STEP_CHANNEL,
    STEP_BATCH,
    STEP_SPATIAL,
    STEP_RANK = STEP_SPATIAL + OPT_SPATIAL_AXES
};
enum { DEPTH, HEIGHT, WIDTH };

bool opt_depthwise_suits(const opt_convolution *conv) {
    return conv->group_inputs == 1 && conv->group_outputs == 1 &&
           opt_conv_measure(conv).taps <= MOST_TAPS;
}

static bool has_border(const opt_depthwise_plan *plan) {
    return !opt_rectangle_is_empty(plan->access.window);
}

plumb_status opt_depthwise_configure(opt_depthwise_plan *plan, const opt_setup *setup,
                                     const opt_convolution *conv) {
    const opt_conv_extents extents = opt_conv_measure(conv);
    const bool channels_last = conv->input.layout == PLUMB_NHWC;
    const opt_direction channels = {opt_range_length(conv->region.axes[OPT_CHANNEL]),
                                    channels_last};
    const opt_direction width = {extents.outputs[WIDTH], !channels_last};
    plan->access = opt_border_negotiate(conv, setup);
    const bool along_channels = !has_border(plan) && opt_direction_beats(channels, width);
    plan->along = along_channels ? OPT_CHANNEL : OPT_WIDTH;
    plan->taps = extents.taps;

    const int64_t length = along_channels ? channels.length : width.length;
    const int64_t longest = opt_min(STAGED_VALUES / extents.taps, OPT_EPILOGUE_LONGEST_ROW);
    plan->run = opt_size_round_up(opt_min(length, longest), VEC_LANES);
    plan->steps = (opt_box){
        .rank = STEP_RANK,
        .axes = {{0, extents.phases},
                 {0, channels.length},
                 {0, opt_range_length(conv->region.axes[OPT_BATCH])},
                 {0, extents.outputs[DEPTH]},
                 {0, extents.outputs[HEIGHT]},
                 {0, extents.outputs[WIDTH]}},
    };
    plan->steps.axes[along_channels ? STEP_CHANNEL : STEP_SPATIAL + WIDTH].end =
        opt_ceil_div(length, plan->run);
    plan->work = (opt_work){opt_box_elements(&plan->steps),
                            (1 + 2 * plan->taps) * plan->run * (int64_t)sizeof(float)};
    return opt_request_scratch(setup, plan->work);
}

/* One share's progress. */
typedef struct {
    const opt_depthwise_plan *plan;
    opt_conv_phase phase;
    opt_range channels;
    /* In the scratch. `staged` and `weights` have a run's room for each tap. */
    float *sums, *staged, *weights;
    opt_depthwise_tap taps[MOST_TAPS];
    int64_t tap_count;
} worker;

/* Floats as they are, and codes less their zero point: the epilogue applies the scales. */
static void load_unscaled(const opt_row *row, int64_t count, float *values) {
    if (opt_dtype_is_float(row->dtype)) {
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
    const opt_box taps = {OPT_VOLUME_RANK,
                          {{self->channels.begin, self->channels.begin + 1},
                           {0, 1},
                           {0, axes[DEPTH].kernel},
                           {0, axes[HEIGHT].kernel},
                           {0, axes[WIDTH].kernel}}};
    int64_t index[OPT_VOLUME_RANK] = {self->channels.begin};
    const int64_t count = opt_box_elements(&taps);
    for (int64_t tap = 0; tap < count; tap++, opt_box_next(&taps, index)) {
        const opt_row row = row_of(&self->phase.weights, index, 0);
        load_unscaled(&row, opt_range_length(self->channels),
                      self->weights + tap * self->plan->run);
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
    self->taps[self->tap_count++] =
        (opt_depthwise_tap){inputs, self->weights + tap * self->plan->run};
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
        load_unscaled(&line, count, values + inside.begin);
    }
    return values;
}

/* Adds the taps of one kernel row, from `first_tap` on, for a run of output columns. */
static void add_taps_along_width(worker *self, opt_row line, int64_t first_tap, opt_range outputs) {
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

/* The same for the run of channels at one output column. */
static void add_taps_along_channels(worker *self, opt_row line, int64_t first_tap, int64_t output) {
    const opt_sliding_axis *axis = &self->phase.sliding.axes[WIDTH];
    const opt_range taps = opt_sliding_taps(axis, output);
    for (int64_t tap = taps.begin; tap < taps.end; tap++) {
        opt_row pixel = opt_row_skip(line, opt_sliding_input(axis, output, tap));
        pixel.stride = self->phase.input.tensor.strides[OPT_CHANNEL];
        if (is_plain(&pixel)) {
            add_tap(self, (const float *)pixel.address, first_tap + tap);
        } else {
            load_unscaled(&pixel, opt_range_length(self->channels), staging(self));
            add_tap(self, staging(self), first_tap + tap);
        }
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
            if (self->plan->along == OPT_WIDTH) {
                add_taps_along_width(self, line, first_tap, (opt_range){column, column + count});
            } else {
                add_taps_along_channels(self, line, first_tap, column);
            }
        }
    }
}

static void compute_run(worker *self, const opt_epilogue *epilogue, const int64_t *step) {
    const opt_depthwise_plan *plan = self->plan;
    const bool along_channels = plan->along == OPT_CHANNEL;
    int64_t output[OPT_VOLUME_RANK] = {step[STEP_BATCH], self->channels.begin};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        output[OPT_DEPTH + i] =
            step[STEP_SPATIAL + i] * (OPT_DEPTH + i == plan->along ? plan->run : 1);
        /* The steps cover the largest phase. */
        if (output[OPT_DEPTH + i] >= self->phase.sliding.axes[i].output) {
            return;
        }
    }
    int64_t count =
        along_channels
            ? opt_range_length(self->channels)
            : opt_min(self->phase.sliding.axes[WIDTH].output - output[OPT_WIDTH], plan->run);
    if (has_border(plan)) {
        count = opt_size_round_up(count, VEC_LANES);
    }
    list_taps(self, output, count);
    opt_depthwise_sum(
        &(opt_depthwise_run){self->taps, self->tap_count, along_channels, count, self->sums});
    const opt_sum_row row = {
        .sums = self->sums,
        .count = count,
        .channel = self->channels.begin,
        .along_channels = along_channels,
        .bias = row_of(&self->phase.bias, output, plan->along),
        .output = row_of(&self->phase.output, output, plan->along),
    };
    opt_epilogue_apply(epilogue, &row);
}

void opt_depthwise_run_share(const opt_depthwise_plan *plan, const opt_convolution *conv,
                             const opt_call *call, opt_share share) {
    const opt_range channels = conv->region.axes[OPT_CHANNEL];
    const int64_t channel_step = plan->along == OPT_CHANNEL ? plan->run : 1;
    int64_t index[STEP_RANK];
    opt_box_index(&plan->steps, share.steps.begin, index);
    int64_t phase = index[STEP_PHASE];
    worker self = {
        .plan = plan, .phase = opt_conv_phase_at(conv, call, phase), .sums = share.scratch};
    self.staged = self.sums + plan->run;
    self.weights = self.staged + plan->taps * plan->run;

    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        const int64_t channel = channels.begin + index[STEP_CHANNEL] * channel_step;
        const bool new_phase = index[STEP_PHASE] != phase;
        if (new_phase) {
            phase = index[STEP_PHASE];
            self.phase = opt_conv_phase_at(conv, call, phase);
        }
        if (step == share.steps.begin || new_phase || channel != self.channels.begin) {
            self.channels = opt_range_within(channel, channel + channel_step, channels);
            load_weights(&self);
        }
        compute_run(&self, &conv->epilogue, index);
        opt_box_next(&plan->steps, index);
    }
}
