#include "opt/ops/pool/patch.h"

bool opt_patches_fit(const opt_pool *self, int axis) {
    int64_t taps = 1;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        taps = opt_size_mul(taps, self->sliding.axes[i].kernel);
    }
    return self->root == 1 && !self->raises_terms && taps != OPT_OVERFLOW &&
           taps <= OPT_WINDOW_TAPS && self->walk.axis == axis &&
           opt_runs_along(&self->input, axis) && opt_runs_along(&self->output, axis);
}

opt_patch opt_patch_of(const opt_walk *walk, const opt_line *line) {
    opt_patch whole = {
        .axis = line->rows > 1 ? walk->order[1] : OPT_BATCH, line->rows, line->count};
    memcpy(whole.index, line->index, sizeof whole.index);
    return whole;
}

static opt_typed_sheet sheet_of(const opt_tensor *tensor, const void *base, const int64_t *index,
                                int64_t pitch) {
    return (opt_typed_sheet){{(char *)base + opt_tensor_offset(tensor, index), pitch, false},
                             opt_dtype_as_code(tensor->dtype),
                             *tensor->zero_points};
}

/* How many rows, from the first, see the same taps. */
static int64_t rows_alike(const opt_pool *self, const opt_patch *at) {
    if (at->axis < OPT_DEPTH) {
        return at->rows;
    }
    const opt_sliding_axis *axis = &self->sliding.axes[at->axis - OPT_DEPTH];
    const int64_t start = opt_sliding_input(axis, at->index[at->axis], 0);
    const int64_t room = axis->input - opt_sliding_reach(axis) - start;
    return start < 0 || room < 0 ? 1 : opt_min(room / axis->stride + 1, at->rows);
}

opt_window opt_patch_window(const opt_call *call, const opt_patch *at, int axes, int64_t *offsets) {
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

double opt_patch_factor(const opt_pool *self, const opt_patch *at, int axes) {
    double divisor = *self->output.scales;
    for (int i = 0; self->divides && i < axes; i++) {
        divisor *=
            (double)opt_pool_counted_taps(self, &self->sliding.axes[i], at->index[OPT_DEPTH + i]);
    }
    return *self->input.scales / divisor;
}

void opt_patch_finish(const opt_call *call, opt_window *window, opt_patch *at) {
    const opt_pool *self = call->state;
    window->results =
        sheet_of(&self->output, call->output, at->index, self->output.strides[at->axis]);
    opt_window_fold(window);
    at->index[at->axis] += window->rows;
    at->rows -= window->rows;
}
