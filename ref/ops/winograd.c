#include "ref/ops/winograd.h"

#include "ref/ops/dot.h"

/* Of one axis, for the points 0, 1, -1, 2, -2, 1/2, -1/2 and infinity, rounded up.
 * docs/declarations.md has the formula. */
static const struct {
    double growth, variance_growth;
} tiles[] = {[4] = {4, 6}, [6] = {29.4, 234}, [8] = {39.6, 400}};

ref_winograd ref_winograd_of(const ref_context *ctx, const ref_window *window, int64_t channels) {
    const int tile = ctx->declared.winograd_tile;
    ref_winograd how = {0, channels, 1, 1, {0}};
    for (int axis = 0; axis < window->taps.rank; axis++) {
        const ref_window_axis *along = &window->axes[axis];
        if ((along->stride > 1 && !window->transposed) || along->dilation > 1) {
            return (ref_winograd){0};
        }
        if (along->kernel > 1 && along->kernel < tile) {
            how.axes++;
            how.growth *= tiles[tile].growth;
            how.variance_growth *= tiles[tile].variance_growth;
            how.reach[axis] = tile - along->kernel;
        }
    }
    return how;
}

double ref_winograd_peak(const ref_context *ctx, const ref_winograd *how, const ref_window *window,
                         const ref_view *x, const int64_t *position, int64_t first_channel) {
    ref_box near = {x->rank, {position[0], first_channel}, {1, how->channels}};
    for (int axis = 2; axis < x->rank; axis++) {
        const ref_window_axis *along = &window->axes[axis - 2];
        /* A transposed window slides over the input with stride - 1 zeros between its elements. */
        const int64_t start = window->transposed
                                  ? position[axis] + along->pad_before - (along->kernel - 1)
                                  : position[axis] - along->pad_before;
        const int64_t end = ref_max(start + along->kernel + how->reach[axis - 2], 0);
        near.start[axis] = ref_ceil_div(ref_max(start - how->reach[axis - 2], 0), along->stride);
        near.shape[axis] =
            ref_max(ref_min(ref_ceil_div(end, along->stride), along->input) - near.start[axis], 0);
    }
    double peak = 0;
    double values[REF_LINE];
    for (ref_lines line = ref_lines_of(x, &near); line.count > 0; ref_lines_next(&line)) {
        ref_read_line(ctx, x, line.index, line.axis, line.count, values, 1);
        for (int64_t i = 0; i < line.count; i++) {
            peak = ref_larger(peak, fabs(values[i]));
        }
    }
    return peak;
}

ref_sum ref_winograd_weights(const ref_context *ctx, const ref_view *w, const ref_box *filter,
                             int channel_axis) {
    ref_sum weights = {0};
    ref_box taps = *filter;
    taps.shape[channel_axis] = 1;
    for (int64_t left = filter->shape[channel_axis]; left > 0; left--, taps.start[channel_axis]++) {
        double magnitude = 0;
        double values[REF_LINE];
        for (ref_lines line = ref_lines_of(w, &taps); line.count > 0; ref_lines_next(&line)) {
            ref_read_line(ctx, w, line.index, line.axis, line.count, values, 1);
            for (int64_t i = 0; i < line.count; i++) {
                magnitude += fabs(values[i]);
            }
        }
        ref_sum_add(&weights, magnitude);
    }
    return weights;
}

ref_result ref_winograd_result(const ref_context *ctx, const ref_winograd *how, ref_result plain,
                               const ref_sum *weights, double peak) {
    /* The sum over the channels, and on each axis three transforms of at most a tile's length. */
    const ref_sum transformed = {
        .magnitude = how->growth * weights->magnitude * peak,
        .squares = 2 * how->variance_growth * weights->squares * peak * peak,
        .count = how->channels + INT64_C(3) * how->axes * ctx->declared.winograd_tile,
        .without_factors = true,
    };
    if (!isfinite(peak + weights->not_finite) || ref_sum_may_overflow(ctx, &transformed)) {
        /* The transforms spread a NaN or an infinity over the whole tile. */
        return ref_unjudged();
    }
    /* The factors that are rounded are the transformed ones. */
    const double unit = ref_operand_unit(ctx);
    const ref_result error = ref_sum_result(ctx, &transformed, 0);
    return (ref_result){plain.value, plain.bound + error.bound + 2 * unit * transformed.magnitude,
                        plain.variance + error.variance +
                            2 * unit * unit / 3 * transformed.squares};
}
