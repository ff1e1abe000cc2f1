/* The error of a convolution that may go through Winograd's transforms. */
#ifndef REF_OPS_WINOGRAD_H
#define REF_OPS_WINOGRAD_H

#include "ref/ops/window.h"

typedef struct {
    int axes; /* How many are transformed. If none, the bound of the plain sum holds. */
    int64_t channels;
    double growth, variance_growth;
    int64_t reach[REF_MAX_SPATIAL]; /* How far a tile can extend beyond a window. */
} ref_winograd;

/* What the declared tile means for this window, with so many channels in a group. */
ref_winograd ref_winograd_of(const ref_context *ctx, const ref_window *window, int64_t channels);

/* The largest magnitude, or NaN, in any tile that holds the output at `position`. */
double ref_winograd_peak(const ref_context *ctx, const ref_winograd *how, const ref_window *window,
                         const ref_view *x, const int64_t *position, int64_t first_channel);

/* A sum with a term for each channel of one filter: the magnitudes of its taps, added up. */
ref_sum ref_winograd_weights(const ref_context *ctx, const ref_view *w, const ref_box *filter,
                             int channel_axis);

/* Adds the transforms' error to the plain sum's. */
ref_result ref_winograd_result(const ref_context *ctx, const ref_winograd *how, ref_result plain,
                               const ref_sum *weights, double peak);

#endif
