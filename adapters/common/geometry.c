#include "adapters/common/geometry.h"

#include <math.h>

/* Libraries count windows from the pads. So that they arrive at the output's extent, the pads must
 * end where the last window does. */
static void end_at_last_window(int64_t input, int64_t output, window_axis *axis) {
    const int64_t end = (output - 1) * axis->stride + (axis->kernel - 1) * axis->dilation + 1;
    const int64_t needed = end > axis->before + input ? end - axis->before - input : 0;
    axis->after = needed < axis->after ? needed : axis->after;
    axis->extra = needed - axis->after;
}

static void read_window(const request *job, geometry *shape) {
    shape->spatial = job->in[0].rank - 2;
    shape->groups = int_of(job, "group");
    for (int i = 0; i < shape->spatial; i++) {
        shape->window[i] = (window_axis){.kernel = int_at(job, "kernel_shape", i),
                                         .stride = int_at(job, "strides", i),
                                         .dilation = int_at(job, "dilations", i),
                                         .before = int_at(job, "pads", i),
                                         .after = int_at(job, "pads", shape->spatial + i),
                                         .extra = int_at(job, "output_padding", i)};
        if (int_of(job, "ceil_mode")) {
            end_at_last_window(job->in[0].shape[2 + i], job->out.shape[2 + i], &shape->window[i]);
        }
    }
}

bool has_only_limiting_step(const request *job) {
    return job->step_count == 1 && !attribute_of(job, "clamp") &&
           (op_is(job->steps, "Relu") || op_is(job->steps, "Clip"));
}

static void read_limits(const request *job, geometry *shape) {
    const attribute *clamp = attribute_of(job, "clamp");
    shape->low = op_is(job, "Relu") ? 0 : -INFINITY;
    shape->high = INFINITY;
    if (clamp) {
        shape->low = clamp->floats[0];
        shape->high = clamp->floats[1];
    } else if (op_is(job, "Clip")) {
        shape->low = float_of(job, "min");
        shape->high = float_of(job, "max");
    }
}

static void read_reduced_axes(const request *job, geometry *shape) {
    const attribute *axes = attribute_of(job, "axes");
    for (int i = 0; axes && i < axes->count; i++) {
        shape->reduced[axes->ints[i]] = true;
    }
    shape->reduced[shape->axis] |= !axes;
}

static void read_order(const request *job, geometry *shape) {
    for (int axis = 0; axis < job->out.rank; axis++) {
        shape->order[axis] = (int)int_at(job, "perm", axis);
    }
}

static void read_pads(const request *job, geometry *shape) {
    const attribute *axes = attribute_of(job, "axes");
    for (int i = 0; i < axes->count; i++) {
        shape->before[axes->ints[i]] = int_at(job, "pads", i);
        shape->after[axes->ints[i]] = int_at(job, "pads", axes->count + i);
    }
}

static void read_slice(const request *job, geometry *shape) {
    const attribute *axes = attribute_of(job, "axes");
    for (int axis = 0; axis < job->out.rank; axis++) {
        shape->step[axis] = 1;
    }
    for (int i = 0; i < axes->count; i++) {
        const int64_t axis = axes->ints[i];
        shape->start[axis] = int_at(job, "starts", i);
        shape->step[axis] = job->out.shape[axis] > 1 ? int_at(job, "steps", i) : 1;
    }
}

static void read_scales(const request *job, geometry *shape) {
    const attribute *scales = attribute_of(job, "scales");
    shape->is_plain_resize = word_is(job, "keep_aspect_ratio_policy", "stretch") &&
                             !word_is(job, "mode", "cubic") && !int_of(job, "antialias");
    for (int i = 0; scales && i < scales->count; i++) {
        const int64_t axis = int_at(job, "axes", i);
        shape->is_plain_resize &=
            scales->floats[i] * (double)job->in[0].shape[axis] == (double)job->out.shape[axis];
    }
}

static void mark_spatial_axes(const request *job, geometry *shape) {
    for (int axis = 2; axis < job->in[0].rank; axis++) {
        shape->reduced[axis] = true;
    }
}

static const struct row {
    const char *op;
    void (*read)(const request *job, geometry *shape);
} readers[] = {
    {"GlobalAveragePool", mark_spatial_axes},
    {"GlobalMaxPool", mark_spatial_axes},
    {"Transpose", read_order},
    {"Pad", read_pads},
    {"Slice", read_slice},
    {"Resize", read_scales},
};

plumb_status geometry_of(const request *job, geometry *shape, plumb_message *message) {
    if (!job->is_valid) {
        return answer(message, PLUMB_INVALID, "%s forbids these shapes or attributes", job->op);
    }
    *shape = (geometry){.axis = (int)int_of(job, "axis")};
    read_limits(has_only_limiting_step(job) ? job->steps : job, shape);
    const struct row *row = ROW_OF(job, readers);
    if (row) {
        row->read(job, shape);
    } else if (attribute_of(job, "kernel_shape")) {
        read_window(job, shape);
    } else if (attribute_of(job, "keepdims")) {
        read_reduced_axes(job, shape);
    }
    return PLUMB_OK;
}

plumb_tensor with_kept_axes(const request *job, const geometry *shape) {
    plumb_tensor view = job->out;
    for (int axis = 0; view.rank < job->in[0].rank; axis++) {
        view = shape->reduced[axis] ? with_unit_axis(&view, axis) : view;
    }
    return view;
}

bool has_short_steps(const geometry *shape) {
    int64_t bits = 0;
    for (const window_axis *axis = shape->window; axis < shape->window + shape->spatial; axis++) {
        bits |= axis->kernel | axis->stride | axis->dilation | axis->before |
                (axis->after + axis->extra);
    }
    for (int axis = 0; axis < PLUMB_MAX_RANK; axis++) {
        bits |= shape->step[axis] < 0 ? -shape->step[axis] : shape->step[axis];
    }
    return bits <= INT32_MAX;
}
