#include "harness/data/scales.h"

#include <float.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

static double stated_for(const double *values, int64_t count, int64_t channel) {
    return values[count > 1 ? channel : 0];
}

void scales_free(ref_view *view) {
    free((void *)view->scales);
    free((void *)view->zero_points);
    view->scales = NULL;
    view->zero_points = NULL;
}

void scales_set(ref_view *view, const tensor_spec *stated, const scale_choice *choice) {
    static const double binary_factors[] = {1, 0.5, 2};
    scales_free(view);
    view->scale_count = view->quantized_axis < 0 ? 1 : view->shape[view->quantized_axis];
    /* An empty axis has no channels to tell apart. */
    const bool empty = view->scale_count == 0;
    if (empty) {
        view->scale_count = 1;
        view->quantized_axis = -1;
    }
    float *scales = allocate(view->scale_count, sizeof *scales);
    int32_t *zero_points = allocate(view->scale_count, sizeof *zero_points);
    for (int64_t channel = 0; channel < view->scale_count; channel++) {
        double factor = 1;
        if (channel > 0) {
            const int64_t draw = hash_below(hash_at(choice->key, channel), 1024);
            factor = choice->binary ? binary_factors[draw % 3] : 0.5 + (double)draw / 1024;
        }
        scales[channel] = (float)(stated->scales && !empty
                                      ? stated_for(stated->scales, stated->scale_count, channel)
                                      : choice->scale * factor);
        zero_points[channel] =
            stated->zero_points && !empty
                ? (int32_t)stated_for(stated->zero_points, stated->zero_point_count, channel)
                : choice->zero_point;
    }
    view->scales = scales;
    view->zero_points = zero_points;
}

void scales_set_bias(ref_problem *oracle, int slot, const tensor_spec *stated) {
    ref_view *bias = &oracle->inputs[slot];
    const ref_view *x = &oracle->inputs[0];
    const ref_view *weights = &oracle->inputs[1];
    if (!stated->scales && weights->scale_count > 1 && bias->rank > 0 &&
        bias->shape[bias->rank - 1] > 1) {
        bias->quantized_axis = bias->rank - 1;
    }
    scales_set(bias, stated, &(scale_choice){.scale = 1});
    float *scales = (float *)bias->scales;
    for (int64_t m = 0; !stated->scales && weights->scale_count > 0 && m < bias->scale_count; m++) {
        /* The groups of a transposed convolution share the weights' scales. */
        scales[m] = x->scales[0] * weights->scales[m % weights->scale_count];
    }
}

scale_choice scales_to_cover(plumb_dtype dtype, const tensor_spec *stated, double low, double high,
                             bool binary) {
    const ref_format *format = ref_format_of(dtype);
    low = fmin(low, 0);
    high = fmax(high, 0);
    double scale = (high - low) / (format->highest - format->lowest);
    if (stated->zero_points) {
        scale = fmax(high / fmax(format->highest - stated->zero_points[0], 1),
                     low / fmin(format->lowest - stated->zero_points[0], -1));
    }
    scale = scale == 0 ? 1 : fmin(fmax(scale, 4 * FLT_MIN), FLT_MAX / 4);
    if (binary && !ref_is_power_of_two(scale)) {
        scale = ldexp(2, ilogb(scale));
    }
    /* The values sit in the middle of whatever room a rounded scale leaves. */
    const double zero_point = (format->lowest + format->highest - (low + high) / scale) / 2;
    return (scale_choice){scale, (int32_t)ref_round(dtype, zero_point), binary, 0};
}
