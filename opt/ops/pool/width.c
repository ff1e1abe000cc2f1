/* The path of pools whose width is innermost: rows, then columns. */
#include "opt/ops/pool/patch.h"
#include "opt/vector/wide.h"

#include <math.h>

#define WIDTH (OPT_WIDTH - OPT_DEPTH)

/* So many columns are folded down before they are folded across. They hold a
 * line of outputs at the widest stride and reach. */
#define STAGE_LANES 4096
#define WIDEST_STRIDE 8
#define WIDEST_REACH 1024

bool opt_pool_fits_width(const opt_pool *self) {
    const opt_sliding_axis *width = &self->sliding.axes[WIDTH];
    return opt_patches_fit(self, OPT_WIDTH) && width->stride <= WIDEST_STRIDE &&
           opt_sliding_reach(width) <= WIDEST_REACH;
}

/* What stays the same for all rows of some columns of outputs. */
typedef struct {
    opt_range outputs;
    int64_t origin;   /* The input's column that is first in a row of the stage. */
    opt_range inside; /* The columns of the input that a row holds. The rest are neutral. */
    int64_t pitch, rows, wanted_rows;
    int64_t offsets[OPT_WINDOW_TAPS];
    double shares[OPT_LINE]; /* Of a mean, the reciprocal of the columns that count. */
    _Alignas(VEC_ALIGNMENT) float lanes[STAGE_LANES];
} stage;

static void set_stage(const opt_pool *self, stage *ready, opt_range outputs, int64_t rows) {
    const opt_sliding_axis *width = &self->sliding.axes[WIDTH];
    const int64_t span = (opt_range_length(outputs) - 1) * width->stride + opt_sliding_reach(width);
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
static void pool_columns(const opt_call *call, stage *ready, opt_patch at) {
    const opt_pool *self = call->state;
    const opt_sliding_axis *width = &self->sliding.axes[WIDTH];
    const opt_typed_sheet staged = {
        {(char *)ready->lanes, ready->pitch * (int64_t)sizeof(float), false}, PLUMB_F32, 0};
    int64_t offsets[OPT_WINDOW_TAPS];
    float factors[OPT_LINE];
    while (at.rows > 0) {
        opt_patch columns = at;
        columns.index[OPT_WIDTH] = ready->inside.begin;
        columns.rows = opt_min(at.rows, ready->rows);
        columns.count = opt_range_length(ready->inside);
        opt_window down = opt_patch_window(call, &columns, WIDTH, offsets);
        const double factor = opt_patch_factor(self, &at, WIDTH);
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
        opt_patch_finish(call, &across, &at);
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
        pool_columns(call, &ready, opt_patch_of(&self->walk, &line));
    }
}
