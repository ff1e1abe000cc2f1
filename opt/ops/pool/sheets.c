/* Maximum and average pools of tensors whose innermost axis has no gaps. Outputs that see the same
 * taps go to the window's kernel together. */
#include "opt/ops/pool/pool.h"
#include "opt/ops/pool/window.h"
#include "opt/wide.h"

#include <math.h>

#define WIDTH (OPT_WIDTH - OPT_DEPTH)

/* Along the width, so many columns are folded down before they are folded across. They hold a
 * line of outputs at the widest stride and reach. */
#define STAGE_LANES 4096
#define WIDEST_STRIDE 8
#define WIDEST_REACH 1024

static int64_t reach_of(const opt_sliding_axis *axis) {
    return (axis->kernel - 1) * axis->dilation + 1;
}

static bool fits_along(const opt_pool *self, int axis) {
    int64_t taps = 1;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        taps = opt_size_mul(taps, self->sliding.axes[i].kernel);
    }
    return self->root == 1 && !self->raises_terms && taps != OPT_OVERFLOW &&
           taps <= OPT_WINDOW_TAPS && self->walk.axis == axis &&
           opt_runs_along(&self->input, axis) && opt_runs_along(&self->output, axis);
}

bool opt_pool_fits_channels(const opt_pool *self) {
    return fits_along(self, OPT_CHANNEL);
}

bool opt_pool_fits_width(const opt_pool *self) {
    const opt_sliding_axis *width = &self->sliding.axes[WIDTH];
    return fits_along(self, OPT_WIDTH) && width->stride <= WIDEST_STRIDE &&
           reach_of(width) <= WIDEST_REACH;
}

/* Outputs whose lines follow one another along `axis`. */
typedef struct {
    int64_t index[OPT_VOLUME_RANK];
    int axis;
    int64_t rows, count;
} patch;

static patch patch_of(const opt_walk *walk, const opt_line *line) {
    patch whole = {.axis = line->rows > 1 ? walk->order[1] : OPT_BATCH, line->rows, line->count};
    memcpy(whole.index, line->index, sizeof whole.index);
    return whole;
}

static opt_typed_sheet sheet_of(const opt_tensor *tensor, const void *base, const int64_t *index,
                                int64_t pitch) {
    return (opt_typed_sheet){{(char *)base + opt_tensor_offset(tensor, index), pitch, false},
                             tensor->dtype,
                             *tensor->zero_points};
}

/* How many rows, from the first, see the same taps. */
static int64_t rows_alike(const opt_pool *self, const patch *at) {
    if (at->axis < OPT_DEPTH) {
        return at->rows;
    }
    const opt_sliding_axis *axis = &self->sliding.axes[at->axis - OPT_DEPTH];
    const int64_t start = opt_sliding_input(axis, at->index[at->axis], 0);
    const int64_t room = axis->input - reach_of(axis) - start;
    return start < 0 || room < 0 ? 1 : opt_min(room / axis->stride + 1, at->rows);
}

/* Describes the terms of the rows that are alike, over the first `axes` spatial axes. On the
 * others, the patch's index is the input's. */
static opt_window window_of(const opt_call *call, const patch *at, int axes, int64_t *offsets) {
    const opt_pool *self = call->state;
    opt_window window = {.kind = self->kind,
                         .rows = rows_alike(self, at),
                         .count = at->count,
                         .spacing = 1,
                         .offsets = offsets,
                         .taps = 1,
                         .factor = 1};
    int64_t index[OPT_VOLUME_RANK];
    memcpy(index, at->index, sizeof index);
    offsets[0] = 0;
    for (int i = axes - 1; i >= 0; i--) {
        const opt_sliding_axis *axis = &self->sliding.axes[i];
        const int64_t output = at->index[OPT_DEPTH + i];
        const opt_range taps = opt_sliding_taps(axis, output);
        const int64_t inner = window.taps;
        window.taps *= opt_range_length(taps);
        for (int64_t tap = inner; tap < window.taps; tap++) {
            offsets[tap] =
                offsets[tap - inner] + axis->dilation * self->input.strides[OPT_DEPTH + i];
        }
        index[OPT_DEPTH + i] = window.taps > 0 ? opt_sliding_input(axis, output, taps.begin) : 0;
    }
    if (window.taps > 0) {
        const bool slides = window.rows > 1 && at->axis >= OPT_DEPTH;
        const int64_t step = slides ? self->sliding.axes[at->axis - OPT_DEPTH].stride : 1;
        window.terms =
            sheet_of(&self->input, call->inputs[0], index, step * self->input.strides[at->axis]);
    }
    return window;
}

/* What turns a total over the first `axes` spatial axes into an output, or into its codes. */
static double factor_of(const opt_pool *self, const patch *at, int axes) {
    double divisor = *self->output.scales;
    for (int i = 0; self->divides && i < axes; i++) {
        divisor *=
            (double)opt_pool_counted_taps(self, &self->sliding.axes[i], at->index[OPT_DEPTH + i]);
    }
    return *self->input.scales / divisor;
}

static void skip_rows(patch *at, int64_t rows) {
    at->index[at->axis] += rows;
    at->rows -= rows;
}

/* Folds a window into the patch's outputs. */
static void finish(const opt_call *call, opt_window *window, const patch *at) {
    const opt_pool *self = call->state;
    window->results =
        sheet_of(&self->output, call->output, at->index, self->output.strides[at->axis]);
    opt_window_fold(window);
}

void opt_pool_along_channels(const opt_call *call, opt_share share) {
    const opt_pool *self = call->state;
    int64_t offsets[OPT_WINDOW_TAPS];
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        for (patch at = patch_of(&self->walk, &line); at.rows > 0;) {
            opt_window window = window_of(call, &at, OPT_SPATIAL_AXES, offsets);
            window.factor = (float)factor_of(self, &at, OPT_SPATIAL_AXES);
            finish(call, &window, &at);
            skip_rows(&at, window.rows);
        }
    }
}

/* What stays the same for all rows of some columns of outputs. */
typedef struct {
    opt_range outputs;
    int64_t origin;   /* The input's column that is first in a row of the stage. */
    opt_range inside; /* The columns of the input that a row holds. The rest are neutral. */
    int64_t pitch, rows, wanted_rows;
    int64_t offsets[OPT_WINDOW_TAPS];
    double shares[OPT_LINE]; /* Of a mean, the reciprocal of the columns that count. */
    _Alignas(vf32) float lanes[STAGE_LANES];
} stage;

static void set_stage(const opt_pool *self, stage *ready, opt_range outputs, int64_t rows) {
    const opt_sliding_axis *width = &self->sliding.axes[WIDTH];
    const int64_t span = (opt_range_length(outputs) - 1) * width->stride + reach_of(width);
    ready->outputs = outputs;
    ready->wanted_rows = rows;
    ready->origin = opt_sliding_input(width, outputs.begin, 0);
    ready->inside =
        opt_range_within(ready->origin, ready->origin + span, (opt_range){0, width->input});
    ready->pitch = opt_size_round_up(span + 1, VEC_LANES);
    ready->rows = opt_min(STAGE_LANES / ready->pitch, rows);
    const vf32 neutral = vf32_splat(self->kind == OPT_FOLD_MAX ? -INFINITY : 0);
    for (int64_t i = 0; i < ready->rows * ready->pitch; i += VEC_LANES) {
        vf32_store(ready->lanes + i, neutral);
    }
    for (int64_t tap = 0; tap < width->kernel; tap++) {
        ready->offsets[tap] = tap * width->dilation * (int64_t)sizeof(float);
    }
    for (int64_t i = 0;
         self->divides && i < opt_size_round_up(opt_range_length(outputs), VEC_LANES); i++) {
        ready->shares[i] = 1 / (double)opt_pool_counted_taps(self, width, outputs.begin + i);
    }
}

/* Folds the rows of a window into the stage, and then its columns into the output. */
static void pool_columns(const opt_call *call, stage *ready, patch at) {
    const opt_pool *self = call->state;
    const opt_sliding_axis *width = &self->sliding.axes[WIDTH];
    const opt_typed_sheet staged = {
        {(char *)ready->lanes, ready->pitch * (int64_t)sizeof(float), false}, PLUMB_F32, 0};
    int64_t offsets[OPT_WINDOW_TAPS];
    float factors[OPT_LINE];
    while (at.rows > 0) {
        patch columns = at;
        columns.index[OPT_WIDTH] = ready->inside.begin;
        columns.rows = opt_min(at.rows, ready->rows);
        columns.count = opt_range_length(ready->inside);
        opt_window down = window_of(call, &columns, WIDTH, offsets);
        const double factor = factor_of(self, &at, WIDTH);
        for (int64_t i = 0; self->divides && i < at.count; i += VEC_LANES) {
            vf32_store(factors + i,
                       vf32_from_f64(vf64_mul(vf64_load(ready->shares + i), vf64_splat(factor))));
        }
        opt_window across = {.kind = self->kind,
                             .terms = staged,
                             .rows = down.rows,
                             .count = at.count,
                             .spacing = width->stride,
                             .offsets = ready->offsets,
                             .taps = width->kernel,
                             .factor = (float)factor,
                             .factors = self->divides ? factors : NULL};
        if (columns.count > 0) {
            down.results = staged;
            down.results.sheet.address = (char *)&ready->lanes[ready->inside.begin - ready->origin];
            opt_window_fold(&down);
        }
        finish(call, &across, &at);
        skip_rows(&at, down.rows);
    }
}

void opt_pool_along_width(const opt_call *call, opt_share share) {
    const opt_pool *self = call->state;
    stage ready;
    ready.outputs = (opt_range){0, 0};
    ready.wanted_rows = 0;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_range outputs = {line.index[OPT_WIDTH], line.index[OPT_WIDTH] + line.count};
        if (outputs.begin != ready.outputs.begin || outputs.end != ready.outputs.end ||
            ready.wanted_rows < line.rows) {
            set_stage(self, &ready, outputs, line.rows);
        }
        pool_columns(call, &ready, patch_of(&self->walk, &line));
    }
}
