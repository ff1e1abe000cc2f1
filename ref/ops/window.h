/* The geometry of a window that slides over the spatial axes, 2 and up. */
#ifndef REF_OPS_WINDOW_H
#define REF_OPS_WINDOW_H

#include "ref/operator.h"

/* Fields of a list that has a value for each spatial axis. */
#define REF_SPATIAL_LIST(least) .length = REF_PER_SPATIAL_AXIS, REF_AT_LEAST(least)

/* The reading that cuts a negative total of padding to 0, as ONNX's shape inference does. */
#define REF_NO_NEGATIVE_PADS 1

typedef struct {
    int64_t input, output, kernel, stride, dilation;
    int64_t pad_before, pad_after; /* Negative where ONNX's formula for them is. */
} ref_window_axis;

typedef struct {
    bool transposed;
    ref_box taps; /* The kernel's own coordinates. Its rank is the number of spatial axes. */
    ref_window_axis axes[REF_MAX_SPATIAL];
    int reading;  /* The problem's. */
    int readings; /* Of its pads. `reading`, modulo this, says which one it is. */
    bool disputed;
} ref_window;

extern const ref_attribute_spec ref_auto_pad, ref_pads, ref_strides, ref_dilations;

/* Reads the attributes for a window over the first input. `kernel` has its spatial extents. */
bool ref_window_of(const ref_problem *problem, const int64_t *kernel, bool transposed, int reading,
                   ref_window *window, ref_error *error);

/* Sets the output to (N, channels, the window's output extents), and says how ONNX can be read. */
void ref_window_set_output(const ref_window *window, int64_t channels, ref_problem *problem);

/* States the kernel's shape and the pads, in place of the attributes that imply them. */
void ref_window_resolve(const ref_window *window, ref_problem *problem);

/* Of a drawn problem: lengthens the input where a window would not fit, and settles attributes that
 * exclude each other. */
void ref_window_conform(ref_problem *problem, const int64_t *kernel, bool transposed,
                        const ref_draw *draw);

typedef enum { REF_TAP_INSIDE, REF_TAP_PADDING, REF_TAP_OUTSIDE } ref_tap_place;

/* Where `tap` of the window of the output element at `position` falls. If it falls inside the
 * input, the spatial coordinates of `source` are set. */
ref_tap_place ref_window_source(const ref_window *window, const int64_t *position,
                                const int64_t *tap, int64_t *source);

/* Of a window that is not transposed: the taps that fall inside the input, and how many fall
 * inside it or its pads. */
ref_box ref_window_taps_inside(const ref_window *window, const int64_t *position);
int64_t ref_window_padded_taps(const ref_window *window, const int64_t *position);

#endif
