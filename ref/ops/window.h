/* The geometry of a window that slides over the spatial axes, 2 and up. */
#ifndef REF_OPS_WINDOW_H
#define REF_OPS_WINDOW_H

#include "ref/operator.h"

#define REF_MAX_SPATIAL 3

typedef struct {
    int64_t input, output, kernel, stride, dilation, pad_before, pad_after;
} ref_window_axis;

typedef struct {
    bool transposed;
    ref_box taps; /* The kernel's own coordinates. Its rank is the number of spatial axes. */
    ref_window_axis axes[REF_MAX_SPATIAL];
} ref_window;

extern const ref_attribute_spec ref_auto_pad, ref_pads, ref_strides, ref_dilations;

/* Reads the attributes for a window over the first input. `kernel` has its spatial extents. */
bool ref_window_of(const ref_problem *problem, const int64_t *kernel, bool transposed,
                   ref_window *window, ref_error *error);

/* Sets the output to (N, channels, the window's output extents). */
void ref_window_set_output(const ref_window *window, int64_t channels, ref_problem *problem);

typedef enum { REF_TAP_INSIDE, REF_TAP_PADDING, REF_TAP_OUTSIDE } ref_tap_place;

/* Where `tap` of the window of the output element at `position` falls. If it falls inside the
 * input, the spatial coordinates of `source` are set. */
ref_tap_place ref_window_source(const ref_window *window, const int64_t *position,
                                const int64_t *tap, int64_t *source);

#endif
