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
    free((void *)view->offsets);
    view->scales = view->offsets = NULL;
    view->zero_points = NULL;
}

double grain_of(double value) {
    if (value == 0 || !isfinite(value)) {
        return INFINITY;
    }
    const int last = ilogb(value) - 52;
    return ldexp(1, last + __builtin_ctzll((uint64_t)ldexp(fabs(value), -last)));
}

static double grain_of_scales(const ref_view *view) {
    double grain = INFINITY;
    for (int64_t i = 0; i < view->scale_count && grain > 0; i++) {
        const double scale = fabsf(view->scales[i]);
        grain = scale == 0 ? grain : fmin(grain, ref_is_power_of_two(scale) ? scale : 0);
        grain = view->offsets ? fmin(grain, grain_of(view->offsets[i])) : grain;
    }
    return isinf(grain) ? 1 : grain;
}

static double edge_scale(const ref_view *view, double scale, uint64_t key) {
    const double denormal = ldexp(2, ref_format_of(PLUMB_F16)->least_exponent);
    /* A tensor's only scale would leave nothing to judge. */
    const double edges[] = {-scale, -scale, view->scale_count > 1 ? 0 : -scale, denormal};
    const int64_t draw = hash_below(key, INT64_C(2) * COUNT_OF(edges));
    const double edge = draw < COUNT_OF(edges) ? edges[draw] : scale;
    return isfinite(ref_round_scale(view->scale_dtype, edge)) ? edge : scale;
}

static double drawn_scale(const ref_view *view, const scale_choice *choice, int64_t number) {
    static const double binary_factors[] = {1, 0.5, 2};
    const uint64_t key = hash_at(choice->key, number);
    const int64_t draw = hash_below(key, 1024);
    double scale = choice->scale;
    if (view->scale_dtype != PLUMB_SCALE_F32) {
        /* The factors below then leave it normal, and finite in f16. */
        scale = fmin(fmax(scale, 2 * ref_least_normal_scale(view->scale_dtype)), 0x1p14);
    }
    if (number > 0 && !choice->uniform) {
        scale *= choice->binary || view->scale_dtype == PLUMB_SCALE_E8M0
                     ? binary_factors[draw % 3]
                     : 0.5 + (double)draw / 1024;
    }
    return choice->edges ? edge_scale(view, scale, hash_at(key, 0)) : scale;
}

/* Narrow codes have their zero points anywhere. */
static double drawn_zero_point(const ref_view *view, const scale_choice *choice, int64_t number) {
    const ref_format *format = ref_format_of(view->dtype);
    const int64_t reach = ref_min((int64_t)(format->highest - format->lowest) / 2 + 1, 8);
    uint64_t state = hash_at(~choice->key, number);
    return ref_round(view->dtype, (double)(choice->zero_point + hash_draw(&state, -reach, reach)));
}

static double drawn_offset(const ref_view *view, const scale_choice *choice, int64_t number,
                           double scale) {
    const double fraction = (double)hash_below(hash_at(choice->key + 1, number), 1024) / 1024;
    const double codes = drawn_zero_point(view, choice, number) + (choice->binary ? 0 : fraction);
    /* A block of equal values has a scale of 0, and all in its offset. */
    const double offset = -codes * (scale != 0 ? scale : choice->scale);
    return isfinite(ref_round_scale(view->scale_dtype, offset)) ? offset : scale;
}

void scales_set(ref_view *view, const tensor_spec *stated, const scale_choice *choice) {
    static const tensor_spec nothing;
    const ref_box shape = ref_view_scale_box(view);
    scales_free(view);
    view->scale_count = ref_box_count(&shape);
    /* An empty axis has no channels to tell apart. */
    if (view->scale_count == 0) {
        view->scale_count = 1;
        view->quantized_axis = -1;
        view->block_size = 0;
        stated = &nothing;
    }
    ref_view_set_scale_steps(view);
    float *scales = allocate(view->scale_count, sizeof *scales);
    int32_t *zero_points = allocate(view->scale_count, sizeof *zero_points);
    float *offsets = view->has_offsets ? allocate(view->scale_count, sizeof *offsets) : NULL;
    for (int64_t i = 0; i < view->scale_count; i++) {
        scales[i] = (float)ref_round_scale(
            view->scale_dtype, stated->scales ? stated_for(stated->scales, stated->scale_count, i)
                                              : drawn_scale(view, choice, i));
        if (offsets) {
            offsets[i] = (float)ref_round_scale(
                view->scale_dtype, stated->offsets
                                       ? stated_for(stated->offsets, stated->offset_count, i)
                                       : drawn_offset(view, choice, i, scales[i]));
        } else if (stated->zero_points) {
            zero_points[i] = (int32_t)stated_for(stated->zero_points, stated->zero_point_count, i);
        } else {
            zero_points[i] = choice->shifts_vary ? (int32_t)drawn_zero_point(view, choice, i)
                                                 : choice->zero_point;
        }
    }
    view->scales = scales;
    view->zero_points = zero_points;
    view->offsets = offsets;
    view->grain = grain_of_scales(view);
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
    bias->grain = grain_of_scales(bias);
}

scale_choice scales_to_cover(plumb_dtype dtype, const tensor_spec *stated, double low, double high,
                             bool binary) {
    const ref_format *format = ref_format_of(dtype);
    low = fmin(low, 0);
    high = fmax(high, 0);
    double scale = (high - low) / (format->highest - format->lowest);
    if (format->floating) {
        scale = fmax(high, -low) / format->highest;
    } else if (stated->zero_points) {
        scale = fmax(high / fmax(format->highest - stated->zero_points[0], 1),
                     low / fmin(format->lowest - stated->zero_points[0], -1));
    }
    scale = scale == 0 ? 1 : fmin(fmax(scale, 4 * FLT_MIN), FLT_MAX / 4);
    if (binary && !ref_is_power_of_two(scale)) {
        scale = ldexp(2, ilogb(scale));
    }
    /* The values sit in the middle of whatever room a rounded scale leaves. */
    const double zero_point = (format->lowest + format->highest - (low + high) / scale) / 2;
    return (scale_choice){scale, format->floating ? 0 : (int32_t)ref_round(dtype, zero_point),
                          .binary = binary};
}
