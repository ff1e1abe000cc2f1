/* The error of a convolution that may go through Winograd's transforms. */
#ifndef REF_OPS_WINOGRAD_H
#define REF_OPS_WINOGRAD_H

#include "ref/ops/window.h"

typedef struct {
    int axes; /* How many are transformed. If none, the bound of the plain sum holds. */
    int64_t channels, taps;
    double growth, variance_growth;
    int64_t reach[REF_MAX_SPATIAL]; /* How far a tile can extend beyond a window. */
} ref_winograd;

/* What the declared tile means for this window, with so many channels in a group. */
ref_winograd ref_winograd_of(const ref_window *window, int64_t channels);

/* The largest magnitude, or NaN, in any tile that holds the output at `position`. */
double ref_winograd_peak(const ref_winograd *how, const ref_window *window, const ref_view *x,
                         const int64_t *position, int64_t first_channel);

/* Adds the transforms' error to the plain sum's. `filter` is [channel][tap]. */
ref_result ref_winograd_result(const ref_winograd *how, ref_result plain, const double *filter,
                               double peak);

#endif
