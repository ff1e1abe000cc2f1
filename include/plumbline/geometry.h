/* A problem's resolved attributes, arranged by axis as kernels take them. */
#ifndef PLUMBLINE_GEOMETRY_H
#define PLUMBLINE_GEOMETRY_H

#include "tensor.h"

#define PLUMB_MOST_SPATIAL 3

typedef struct {
    int64_t kernel, stride, dilation, before, after;
    /* What a pool's last window needs past the padding, or what a ConvTranspose adds there. */
    int64_t extra;
} plumb_window_axis;

typedef struct {
    int spatial;
    plumb_window_axis window[PLUMB_MOST_SPATIAL];
    int64_t groups;
    /* A fused clamp, or the limits of a Clip or Relu, which may be the only step. */
    double low, high;

    int axis;
    bool reduced[PLUMB_MAX_RANK];
    int order[PLUMB_MAX_RANK];                             /* Transpose. */
    int64_t before[PLUMB_MAX_RANK], after[PLUMB_MAX_RANK]; /* Pad. */
    int64_t start[PLUMB_MAX_RANK], step[PLUMB_MAX_RANK];   /* Slice. */
    /* Nearest or linear, without antialias, by the ratio of the two extents. */
    bool is_plain_resize;
} plumb_geometry;

/* Libraries count windows from the pads. So that they arrive at the output's extent, the pads must
 * end where the last window does. */
static inline void plumb_end_at_last_window(int64_t input, int64_t output,
                                            plumb_window_axis *axis) {
    const int64_t end = (output - 1) * axis->stride + (axis->kernel - 1) * axis->dilation + 1;
    const int64_t needed = end > axis->before + input ? end - axis->before - input : 0;
    axis->after = needed < axis->after ? needed : axis->after;
    axis->extra = needed - axis->after;
}

static inline void plumb_read_window(const plumb_request *job, plumb_geometry *shape) {
    shape->spatial = job->in[0].rank - 2;
    shape->groups = plumb_int_of(job, "group");
    for (int i = 0; i < shape->spatial; i++) {
        plumb_window_axis *axis = &shape->window[i];
        axis->kernel = plumb_int_at(job, "kernel_shape", i);
        axis->stride = plumb_int_at(job, "strides", i);
        axis->dilation = plumb_int_at(job, "dilations", i);
        axis->before = plumb_int_at(job, "pads", i);
        axis->after = plumb_int_at(job, "pads", shape->spatial + i);
        axis->extra = plumb_int_at(job, "output_padding", i);
        if (plumb_int_of(job, "ceil_mode")) {
            plumb_end_at_last_window(job->in[0].shape[2 + i], job->out.shape[2 + i], axis);
        }
    }
}

/* Whether its one step is a Relu or a Clip, which a library's fused clamp can stand for. */
static inline bool plumb_has_only_limiting_step(const plumb_request *job) {
    return job->step_count == 1 && !plumb_attribute_of(job, "clamp") &&
           (plumb_op_is(job->steps, "Relu") || plumb_op_is(job->steps, "Clip"));
}

static inline void plumb_read_limits(const plumb_request *job, plumb_geometry *shape) {
    const plumb_kept_attribute *clamp = plumb_attribute_of(job, "clamp");
    shape->low = plumb_op_is(job, "Relu") ? 0 : -HUGE_VAL;
    shape->high = HUGE_VAL;
    if (clamp) {
        shape->low = clamp->floats[0];
        shape->high = clamp->floats[1];
    } else if (plumb_op_is(job, "Clip")) {
        shape->low = plumb_float_of(job, "min");
        shape->high = plumb_float_of(job, "max");
    }
}

static inline void plumb_read_reduced_axes(const plumb_request *job, plumb_geometry *shape) {
    const plumb_kept_attribute *axes = plumb_attribute_of(job, "axes");
    for (int i = 0; axes && i < axes->count; i++) {
        shape->reduced[axes->ints[i]] = true;
    }
    shape->reduced[shape->axis] |= !axes;
}

static inline void plumb_read_order(const plumb_request *job, plumb_geometry *shape) {
    for (int axis = 0; axis < job->out.rank; axis++) {
        shape->order[axis] = (int)plumb_int_at(job, "perm", axis);
    }
}

static inline void plumb_read_pads(const plumb_request *job, plumb_geometry *shape) {
    const plumb_kept_attribute *axes = plumb_attribute_of(job, "axes");
    for (int i = 0; i < axes->count; i++) {
        shape->before[axes->ints[i]] = plumb_int_at(job, "pads", i);
        shape->after[axes->ints[i]] = plumb_int_at(job, "pads", axes->count + i);
    }
}

static inline void plumb_read_slice(const plumb_request *job, plumb_geometry *shape) {
    const plumb_kept_attribute *axes = plumb_attribute_of(job, "axes");
    for (int axis = 0; axis < job->out.rank; axis++) {
        shape->step[axis] = 1;
    }
    for (int i = 0; i < axes->count; i++) {
        const int64_t axis = axes->ints[i];
        shape->start[axis] = plumb_int_at(job, "starts", i);
        shape->step[axis] = job->out.shape[axis] > 1 ? plumb_int_at(job, "steps", i) : 1;
    }
}

static inline void plumb_read_scales(const plumb_request *job, plumb_geometry *shape) {
    const plumb_kept_attribute *scales = plumb_attribute_of(job, "scales");
    shape->is_plain_resize = plumb_word_is(job, "keep_aspect_ratio_policy", "stretch") &&
                             !plumb_word_is(job, "mode", "cubic") &&
                             !plumb_int_of(job, "antialias");
    for (int i = 0; scales && i < scales->count; i++) {
        const int64_t axis = plumb_int_at(job, "axes", i);
        shape->is_plain_resize &=
            scales->floats[i] * (double)job->in[0].shape[axis] == (double)job->out.shape[axis];
    }
}

static inline void plumb_mark_spatial_axes(const plumb_request *job, plumb_geometry *shape) {
    for (int axis = 2; axis < job->in[0].rank; axis++) {
        shape->reduced[axis] = true;
    }
}

typedef struct {
    const char *op;
    void (*read)(const plumb_request *job, plumb_geometry *shape);
} plumb_geometry_reader;

/* A library that takes no output shape would write astray if given a wrong one. So this refuses an
 * invalid problem, on the harness's word, and the library never sees it. */
static inline plumb_status plumb_geometry_of(const plumb_request *job, plumb_geometry *shape,
                                             plumb_message *message) {
    static const plumb_geometry_reader readers[] = {
        {"GlobalAveragePool", plumb_mark_spatial_axes},
        {"GlobalMaxPool", plumb_mark_spatial_axes},
        {"Transpose", plumb_read_order},
        {"Pad", plumb_read_pads},
        {"Slice", plumb_read_slice},
        {"Resize", plumb_read_scales},
    };
    if (!job->is_valid) {
        return plumb_answer(message, PLUMB_INVALID, "%s forbids these shapes or attributes",
                            job->op);
    }
    memset(shape, 0, sizeof *shape);
    shape->axis = (int)plumb_int_of(job, "axis");
    plumb_read_limits(plumb_has_only_limiting_step(job) ? job->steps : job, shape);
    const plumb_geometry_reader *row = (const plumb_geometry_reader *)PLUMB_ROW_OF(job, readers);
    if (row) {
        row->read(job, shape);
    } else if (plumb_attribute_of(job, "kernel_shape")) {
        plumb_read_window(job, shape);
    } else if (plumb_attribute_of(job, "keepdims")) {
        plumb_read_reduced_axes(job, shape);
    }
    return PLUMB_OK;
}

/* The output of a reduction, with its reduced axes kept. */
static inline plumb_tensor plumb_with_kept_axes(const plumb_request *job,
                                                const plumb_geometry *shape) {
    plumb_tensor view = job->out;
    for (int axis = 0; view.rank < job->in[0].rank; axis++) {
        view = shape->reduced[axis] ? plumb_with_unit_axis(&view, axis) : view;
    }
    return view;
}

/* Whether every measure of the window, and every step of a slice, fits an int32_t. */
static inline bool plumb_has_short_steps(const plumb_geometry *shape) {
    int64_t bits = 0;
    for (const plumb_window_axis *axis = shape->window; axis < shape->window + shape->spatial;
         axis++) {
        bits |= axis->kernel | axis->stride | axis->dilation | axis->before |
                (axis->after + axis->extra);
    }
    for (int axis = 0; axis < PLUMB_MAX_RANK; axis++) {
        bits |= shape->step[axis] < 0 ? -shape->step[axis] : shape->step[axis];
    }
    return bits <= INT32_MAX;
}

#endif
