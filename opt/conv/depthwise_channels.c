#include "opt/conv/depthwise_channels.h"

#include "opt/conv/depthwise_tile.h"

enum { DEPTH, HEIGHT, WIDTH };

static const opt_side_axes spatial_axes = {3, {OPT_DEPTH, OPT_HEIGHT, OPT_WIDTH}};
static const opt_side_axes channel_axis = {1, {OPT_CHANNEL}};

/* Panels of channels, as the tile reads or writes them. */
typedef struct {
    char *origin; /* Of the first channel at `first`. */
    int64_t first[OPT_SPATIAL_AXES];
    int64_t strides[OPT_SPATIAL_AXES];
    int64_t panel_pitch;
} grid;

typedef struct {
    const opt_channels_plan *plan;
    const opt_sink *sink;
    char *scratch;
    opt_conv_phase phase; /* Its views are cut to the step's batch and channels. */
    opt_range channels;
    opt_range outputs[OPT_SPATIAL_AXES];
    grid inputs, sums;
    opt_depthwise_line line;
} step;

static char *grid_at(const grid *self, const int64_t *index) {
    int64_t offset = 0;
    VEC_UNROLL
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        offset += (index[i] - self->first[i]) * self->strides[i];
    }
    return self->origin + offset;
}

static grid grid_of_view(const opt_view *view) {
    const int64_t *strides = view->tensor.strides + OPT_DEPTH;
    return (grid){.origin = view->base,
                  .strides = {strides[DEPTH], strides[HEIGHT], strides[WIDTH]},
                  .panel_pitch = OPT_PANEL_COLUMNS * OPT_WORD_BYTES};
}

static grid dense_grid(char *origin, const opt_range *box, int64_t position_bytes) {
    const int64_t row = opt_range_length(box[WIDTH]) * position_bytes;
    const int64_t plane = opt_range_length(box[HEIGHT]) * row;
    return (grid){origin,
                  {box[DEPTH].begin, box[HEIGHT].begin, box[WIDTH].begin},
                  {plane, row, position_bytes},
                  opt_range_length(box[DEPTH]) * plane};
}

static void narrow_spatially(opt_view *view, const opt_range *box) {
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        opt_view_narrow(view, OPT_DEPTH + i, box[i]);
    }
}

static opt_range channels_of(const opt_channels_plan *plan, int64_t number) {
    const opt_range all = plan->conv->region.axes[OPT_CHANNEL];
    const int64_t begin = all.begin + number * plan->cuts[OPT_CUT_CHANNEL];
    return opt_range_within(begin, begin + plan->cuts[OPT_CUT_CHANNEL], all);
}

static char *kept_weights(const opt_call *call, int64_t number) {
    const opt_channels_plan *plan = call->state;
    return (char *)call->workspace + plan->weights_at + number * plan->weights_pitch;
}

/* Packs the whole view into panels of f32, with a step for each position. */
static void pack_view(const opt_channels_plan *plan, const opt_view *view,
                      const opt_side_axes *channels, char *to, char *gathered) {
    const opt_operand operand = {.matrix = opt_matrix_of(view, channels, &spatial_axes)};
    const opt_side *sides = operand.matrix.sides;
    if (sides[OPT_SIDE_DEPTH].length > 0) {
        opt_pack(&plan->as_panels, &operand,
                 (opt_range[]){{0, sides[0].length}, {0, sides[1].length}}, to, gathered, false);
    }
}

static int64_t taps_of(const opt_conv_phase *phase) {
    const opt_sliding_axis *axes = phase->sliding.axes;
    return axes[DEPTH].kernel * axes[HEIGHT].kernel * axes[WIDTH].kernel;
}

/* Where a run's rows of s16 lie, from its panels. */
static int64_t rows_at(const opt_channels_plan *plan, int64_t taps) {
    return plan->cuts[OPT_CUT_CHANNEL] * taps * OPT_WORD_BYTES;
}

static void write_rows(const opt_channels_plan *plan, char *kept, int64_t taps, int64_t channels) {
    int16_t *rows = (int16_t *)(kept + rows_at(plan, taps));
    for (int64_t channel = 0; channel < channels; channel++) {
        const int64_t lane = channel % OPT_PANEL_COLUMNS;
        const float *column = (const float *)kept + (channel - lane) * taps + lane;
        for (int64_t tap = 0; tap < taps; tap++) {
            rows[tap * plan->cuts[OPT_CUT_CHANNEL] + channel] =
                (int16_t)column[tap * OPT_PANEL_COLUMNS];
        }
    }
}

static void pack_weights(const opt_call *call, opt_share share) {
    const opt_channels_plan *plan = call->state;
    const int64_t runs = plan->steps.axes[OPT_CUT_CHANNEL].end;
    /* The weights' axis 0 is the channel, in Conv and ConvTranspose alike. */
    const opt_side_axes filters = {1, {0}};
    for (int64_t i = share.steps.begin; i < share.steps.end; i++) {
        opt_conv_phase phase = opt_conv_phase_at(plan->conv, call, i / runs);
        const opt_range channels = channels_of(plan, i % runs);
        opt_view_narrow(&phase.weights, 0, channels);
        pack_view(plan, &phase.weights, &filters, kept_weights(call, i), share.scratch);
        if (plan->in_integers) {
            write_rows(plan, kept_weights(call, i), taps_of(&phase), opt_range_length(channels));
        }
    }
}

static grid fetch_patch(step *self) {
    if (self->plan->in_place) {
        return grid_of_view(&self->phase.input);
    }
    opt_range box[OPT_SPATIAL_AXES];
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &self->phase.sliding.axes[i];
        const opt_range span = opt_sliding_span(axis, self->outputs[i]);
        box[i] = opt_range_within(span.begin, span.end, (opt_range){0, axis->input});
    }
    char *patch = self->scratch + self->plan->scratch.patch;
    narrow_spatially(&self->phase.input, box);
    pack_view(self->plan, &self->phase.input, &channel_axis, patch,
              self->scratch + self->plan->scratch.gathered);
    return dense_grid(patch, box, OPT_PANEL_COLUMNS * OPT_WORD_BYTES);
}

/* The first of `outputs`, and those after it that meet the same taps. */
static opt_range first_zone(const opt_sliding_axis *axis, opt_range outputs) {
    const bool meets_all = opt_range_length(opt_sliding_taps(axis, outputs.begin)) == axis->kernel;
    const int64_t end = meets_all ? opt_sliding_outputs(axis, axis->kernel - 1, outputs).end : 0;
    return (opt_range){outputs.begin, opt_max(end, outputs.begin + 1)};
}

/* Lists the taps that fall inside the input, for the first output of a zone. */
static int64_t list_taps(const step *self, const opt_range *zone, opt_depthwise_tap *taps) {
    const opt_sliding_axis *axes = self->phase.sliding.axes;
    opt_range inside[OPT_SPATIAL_AXES];
    int64_t input[OPT_SPATIAL_AXES];
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        inside[i] = opt_sliding_taps(&axes[i], zone[i].begin);
    }
    const int64_t tap_pitch = self->plan->in_integers
                                  ? self->plan->cuts[OPT_CUT_CHANNEL] * (int64_t)sizeof(int16_t)
                                  : OPT_PANEL_COLUMNS * OPT_WORD_BYTES;
    int64_t count = 0;
    for (int64_t z = inside[DEPTH].begin; z < inside[DEPTH].end; z++) {
        input[DEPTH] = opt_sliding_input(&axes[DEPTH], zone[DEPTH].begin, z);
        for (int64_t y = inside[HEIGHT].begin; y < inside[HEIGHT].end; y++) {
            input[HEIGHT] = opt_sliding_input(&axes[HEIGHT], zone[HEIGHT].begin, y);
            for (int64_t x = inside[WIDTH].begin; x < inside[WIDTH].end; x++) {
                input[WIDTH] = opt_sliding_input(&axes[WIDTH], zone[WIDTH].begin, x);
                const int64_t number = (z * axes[HEIGHT].kernel + y) * axes[WIDTH].kernel + x;
                taps[count++] = (opt_depthwise_tap){
                    grid_at(&self->inputs, input) - self->inputs.origin, number * tap_pitch};
            }
        }
    }
    return count;
}

/* A lone output's stride leads nowhere, and might overflow in bytes. */
static int64_t input_pitch(const step *self, const opt_range *zone, int axis) {
    return opt_range_length(zone[axis]) > 1
               ? self->phase.sliding.axes[axis].stride * self->inputs.strides[axis]
               : 0;
}

/* Lines run along the width, but down the height in the narrow zones at the sides. */
static void sum_zone(const step *self, const opt_range *zone) {
    const int along = opt_range_length(zone[WIDTH]) > 1 ? WIDTH : HEIGHT;
    const int across = WIDTH + HEIGHT - along;
    opt_depthwise_tap taps[OPT_DEPTHWISE_MOST_TAPS];
    opt_depthwise_line line = self->line;
    line.taps = taps;
    line.tap_count = list_taps(self, zone, taps);
    line.positions = opt_range_length(zone[along]);
    line.input_pitch = input_pitch(self, zone, along);
    line.sums_pitch = self->sums.strides[along];
    char *sums = grid_at(&self->sums, (int64_t[]){zone[0].begin, zone[1].begin, zone[2].begin});
    for (int64_t i = 0; i < opt_range_length(zone[across]); i++) {
        line.inputs = self->inputs.origin + i * input_pitch(self, zone, across);
        line.sums = sums + i * self->sums.strides[across];
        if (self->plan->in_integers) {
            const opt_tensor *input = &self->plan->conv->input;
            self->plan->sum_codes(&line, opt_dtype_is_signed(input->dtype), *input->zero_points);
        } else {
            opt_depthwise_sum(&line);
        }
    }
}

static void sum_zones(const step *self) {
    const opt_sliding_axis *axes = self->phase.sliding.axes;
    opt_range zone[OPT_SPATIAL_AXES] = {self->outputs[DEPTH]};
    for (opt_range rows = self->outputs[HEIGHT]; rows.begin < rows.end;
         rows.begin = zone[HEIGHT].end) {
        zone[HEIGHT] = first_zone(&axes[HEIGHT], rows);
        for (opt_range columns = self->outputs[WIDTH]; columns.begin < columns.end;
             columns.begin = zone[WIDTH].end) {
            zone[WIDTH] = first_zone(&axes[WIDTH], columns);
            sum_zone(self, zone);
        }
    }
}

static float *scratch_floats(const step *self, int64_t at) {
    return (float *)(self->scratch + at);
}

/* The quick epilogue, for an output whose channels or whose positions are adjacent. */
static void finish_sheet(const step *self, const opt_sheet *output, int along) {
    const opt_channels_plan *plan = self->plan;
    const opt_block sums = {.address = self->sums.origin,
                            .size = OPT_WORD_BYTES,
                            .lengths = {output->lengths[0], output->lengths[1]},
                            .along = OPT_SIDE_CHANNELS,
                            .pitch = self->sums.strides[WIDTH]};
    const int64_t width = along == OPT_SIDE_CHANNELS ? plan->finish.columns : OPT_PANEL_COLUMNS;
    for (int64_t first = 0; first < output->lengths[along]; first += width) {
        const int64_t channel = along == OPT_SIDE_CHANNELS ? first : 0;
        opt_panel_sums panel = {
            .sums = (const int32_t *)sums.address + channel,
            .sums_pitch = sums.pitch / OPT_WORD_BYTES,
            .rows = output->lengths[1 - along],
            .columns = opt_min(output->lengths[along] - first, width),
            .multipliers = scratch_floats(self, plan->scratch.multipliers) + channel,
            .biases = scratch_floats(self, plan->scratch.biases) + channel,
            .channels_are_rows = along == OPT_SIDE_POSITIONS,
            .output = output->origin.address + first * output->strides[along],
            .output_pitch = output->strides[1 - along],
        };
        if (panel.channels_are_rows) {
            opt_pack_words(&sums, (opt_range){first, first + panel.columns},
                           (opt_packed){self->scratch + plan->scratch.turned, 0});
            panel.sums = (const int32_t *)(self->scratch + plan->scratch.turned);
            panel.sums_pitch = OPT_PANEL_COLUMNS;
        }
        opt_finish_panel(&plan->finish, &panel);
    }
}

static void finish_step(step *self) {
    narrow_spatially(&self->phase.output, self->outputs);
    narrow_spatially(&self->phase.bias, self->outputs);
    const opt_destination to = {opt_matrix_of(&self->phase.output, &spatial_axes, &channel_axis),
                                opt_matrix_of(&self->phase.bias, &spatial_axes, &channel_axis),
                                self->channels.begin, self->sink};
    const opt_range all[2] = {{0, to.output.sides[0].length}, {0, to.output.sides[1].length}};
    const opt_sheet sheet = opt_matrix_sheet(&to.output, all);
    for (int along = OPT_SIDE_CHANNELS; along >= OPT_SIDE_POSITIONS; along--) {
        if (opt_finish_takes(&self->plan->finish, &sheet, all, along)) {
            finish_sheet(self, &sheet, along);
            return;
        }
    }
    opt_epilogue_apply_block(&self->plan->conv->epilogue, &to, all,
                             &(opt_sum_block){(const int32_t *)self->sums.origin,
                                              self->sums.strides[WIDTH] / OPT_WORD_BYTES,
                                              OPT_SIDE_CHANNELS});
}

/* False if the step lies outside its phase, which may be smaller than the largest. */
static bool select_step(step *self, const opt_call *call, const int64_t *index) {
    const opt_channels_plan *plan = self->plan;
    opt_conv_phase *phase = &self->phase;
    *phase = opt_conv_phase_at(plan->conv, call, index[OPT_CUT_PHASE]);
    self->channels = channels_of(plan, index[OPT_CUT_CHANNEL]);
    opt_view *const views[] = {&phase->input, &phase->bias, &phase->output};
    for (size_t i = 0; i < sizeof views / sizeof(opt_view *); i++) {
        opt_view_pick(views[i], OPT_BATCH, (opt_progression){index[OPT_CUT_BATCH], 1, 1});
        opt_view_narrow(views[i], OPT_CHANNEL, self->channels);
    }
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const int64_t cut = plan->cuts[OPT_CUT_DEPTH + i];
        const int64_t begin = index[OPT_CUT_DEPTH + i] * cut;
        self->outputs[i] =
            opt_range_within(begin, begin + cut, (opt_range){0, phase->sliding.axes[i].output});
        if (opt_range_length(self->outputs[i]) == 0) {
            return false;
        }
    }
    return true;
}

static void compute_step(step *self, const char *weights) {
    static const float zeros[OPT_EPILOGUE_LONGEST_ROW];
    const opt_channels_plan *plan = self->plan;
    const opt_tensor *output = &self->phase.output.tensor;
    const int64_t taps = taps_of(&self->phase);
    const int64_t channels = opt_range_length(self->channels);
    const bool direct = plan->finish.only_adds && output->strides[OPT_CHANNEL] == OPT_WORD_BYTES &&
                        channels % (OPT_PANEL_COLUMNS / 2) == 0;
    const opt_row bias = opt_row_at(&self->phase.bias.tensor, self->phase.bias.base,
                                    (int64_t[OPT_VOLUME_RANK]){0}, OPT_CHANNEL);
    float *biases = scratch_floats(self, plan->scratch.biases);
    opt_finish_terms(&plan->conv->epilogue, &bias, self->channels.begin, channels,
                     scratch_floats(self, plan->scratch.multipliers), biases);
    self->inputs = fetch_patch(self);
    self->sums = direct ? grid_of_view(&self->phase.output)
                        : dense_grid(self->scratch + plan->scratch.sums, self->outputs,
                                     plan->cuts[OPT_CUT_CHANNEL] * OPT_WORD_BYTES);
    self->line = (opt_depthwise_line){
        .channels =
            plan->in_integers ? channels : opt_size_round_up(channels, OPT_PANEL_COLUMNS / 2),
        .weights = weights + (plan->in_integers ? rows_at(plan, taps) : 0),
        .input_panel_pitch = self->inputs.panel_pitch,
        .weights_panel_pitch = taps * OPT_PANEL_COLUMNS * OPT_WORD_BYTES,
        .starts = direct ? biases : zeros,
    };
    sum_zones(self);
    if (!direct) {
        finish_step(self);
    }
}

static void compute_steps(const opt_call *call, opt_share share) {
    const opt_channels_plan *plan = call->state;
    const int64_t runs = plan->steps.axes[OPT_CUT_CHANNEL].end;
    step self = {.plan = plan, .sink = call->sink, .scratch = share.scratch};
    int64_t index[OPT_CUT_CHANNEL + 1];
    opt_box_index(&plan->steps, share.steps.begin, index);
    for (int64_t i = share.steps.begin; i < share.steps.end; i++) {
        if (select_step(&self, call, index)) {
            compute_step(&self,
                         kept_weights(call, index[OPT_CUT_PHASE] * runs + index[OPT_CUT_CHANNEL]));
        }
        opt_box_next(&plan->steps, index);
    }
}

plumb_status opt_channels_run(const opt_channels_plan *plan, const opt_call *call) {
    opt_call own = *call;
    own.state = plan;
    if (!call->same_weights) {
        OPT_TRY(opt_parallel(&own, plan->packing, pack_weights));
    }
    return opt_parallel(&own, plan->work, compute_steps);
}
