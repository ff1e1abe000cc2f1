#include "adapters/common/geometry.h"

static bool has_count(const request *job, const char *name, int count) {
    const attribute *list = attribute_of(job, name);
    return !list || list->count == count;
}

static bool pads_to_same(const request *job) {
    return word_is(job, "auto_pad", "SAME_UPPER", "") || word_is(job, "auto_pad", "SAME_LOWER", "");
}

/* No library takes a negative pad. ONNX's shape inference also cuts one to 0. */
static void share_padding(const request *job, int64_t total, window_axis *axis) {
    total = total > 0 ? total : 0;
    axis->before = (total + !word_is(job, "auto_pad", "SAME_UPPER", "")) / 2;
    axis->after = total - axis->before;
}

/* Each gives the output's extent, or -1. */
static int64_t slide(const request *job, int64_t input, window_axis *axis) {
    const int64_t span = (axis->kernel - 1) * axis->dilation + 1;
    if (pads_to_same(job)) {
        const int64_t output = (input + axis->stride - 1) / axis->stride;
        share_padding(job, (output - 1) * axis->stride + span - input, axis);
        return output;
    }
    const int64_t room = axis->before + input + axis->after - span;
    const bool ceils = int_of(job, "ceil_mode", 0) && word_is(job, "auto_pad", "NOTSET", "NOTSET");
    int64_t steps = room / axis->stride;
    if (room <= (ceils ? -axis->stride : -1)) {
        return -1;
    }
    if (ceils) {
        steps += room % axis->stride > 0;
        if (steps * axis->stride >= axis->before + input) {
            /* ONNX drops a window that starts in the padding. So must the library's own count. */
            const int64_t unused = room - --steps * axis->stride;
            axis->after -= unused < 0 ? 0 : unused < axis->after ? unused : axis->after;
        }
        axis->extra = steps * axis->stride > room ? steps * axis->stride - room : 0;
    }
    return steps + 1;
}

static int64_t spread(const request *job, int i, int64_t input, window_axis *axis) {
    const int64_t full = (input - 1) * axis->stride + (axis->kernel - 1) * axis->dilation + 1;
    const int64_t extra = int_at(job, "output_padding", i, 0);
    int64_t output = full + extra - axis->before - axis->after;
    if (pads_to_same(job) || attribute_of(job, "output_shape")) {
        output = int_at(job, "output_shape", i, input * axis->stride);
        share_padding(job, full + extra - output, axis);
    }
    axis->extra = output - (full - axis->before - axis->after);
    const bool fits = extra >= 0 && (extra < axis->stride || extra < axis->dilation);
    return fits && input > 0 && output > 0 ? output : -1;
}

static bool window_rule(const request *job, const int64_t *kernel, geometry *shape) {
    const int spatial = job->in[0].rank - 2;
    bool ok = spatial >= 1 && spatial <= MOST_SPATIAL && has_count(job, "pads", 2 * spatial) &&
              (!attribute_of(job, "pads") || word_is(job, "auto_pad", "NOTSET", "NOTSET"));
    static const char *const lists[] = {"kernel_shape", "strides", "dilations", "output_padding",
                                        "output_shape"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        ok = ok && has_count(job, lists[i], spatial);
    }
    shape->spatial = spatial;
    for (int i = 0; ok && i < spatial; i++) {
        window_axis *axis = &shape->window[i];
        *axis = (window_axis){kernel[i],
                              int_at(job, "strides", i, 1),
                              int_at(job, "dilations", i, 1),
                              int_at(job, "pads", i, 0),
                              int_at(job, "pads", spatial + i, 0),
                              0};
        ok = axis->kernel > 0 && axis->stride > 0 && axis->dilation > 0 && axis->before >= 0 &&
             axis->after >= 0 && int_at(job, "kernel_shape", i, kernel[i]) == kernel[i];
        if (ok) {
            const int64_t input = job->in[0].shape[2 + i];
            shape->shape[2 + i] =
                op_is(job, "ConvTranspose") ? spread(job, i, input, axis) : slide(job, input, axis);
        }
    }
    return ok;
}

bool has_short_steps(const geometry *shape) {
    int64_t bits = 0;
    for (const window_axis *axis = shape->window; axis < shape->window + shape->spatial; axis++) {
        bits |= axis->kernel | axis->stride | axis->dilation | axis->before |
                (axis->after + axis->extra);
    }
    for (int axis = 0; axis < shape->rank; axis++) {
        bits |= shape->step[axis] < 0 ? -shape->step[axis] : shape->step[axis];
    }
    return bits <= INT32_MAX;
}

bool convolution_rule(const request *job, geometry *shape) {
    const plumb_tensor *w = &job->in[1];
    const bool backward = op_is(job, "ConvTranspose");
    shape->groups = int_of(job, "group", 1);
    shape->shape[1] = backward ? w->shape[1] * shape->groups : w->shape[0];
    return job->present[1] && w->rank == job->in[0].rank && shape->groups > 0 &&
           w->shape[0] % shape->groups == 0 &&
           job->in[0].shape[1] == (backward ? w->shape[0] : w->shape[1] * shape->groups) &&
           (!job->present[2] || (job->in[2].rank == 1 && job->in[2].shape[0] == shape->shape[1])) &&
           window_rule(job, w->shape + 2, shape);
}

bool pool_rule(const request *job, geometry *shape) {
    const attribute *kernel = attribute_of(job, "kernel_shape");
    return kernel && int_of(job, "p", 2) > 0 && window_rule(job, kernel->ints, shape);
}
