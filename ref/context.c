#include "ref/context.h"

#include <math.h>

/* Each has the exponents of a number format, and its digits or fewer. */
static const struct {
    plumb_dtype exponents_of;
    int dropped_digits;
} compute_types[] = {
    [REF_IN_F32] = {PLUMB_F32, 0},
    [REF_IN_TF32] = {PLUMB_F32, 13},
    [REF_IN_F16] = {PLUMB_F16, 0},
    [REF_IN_BF16] = {PLUMB_F32, 16},
};

static ref_precision precision_of(int32_t type, bool flushes_denormals) {
    const plumb_dtype dtype = compute_types[type].exponents_of;
    const ref_format *format = ref_format_of(dtype);
    const double unit = ref_two_to(compute_types[type].dropped_digits - format->digits);
    const double least_normal = ref_least_normal(dtype);
    return (ref_precision){
        .unit = unit,
        .least_normal = least_normal,
        .largest = 2 * (1 - unit) * ref_two_to(ref_exponent_of(format->highest)),
        .underflow = flushes_denormals ? least_normal : least_normal * unit,
    };
}

ref_context ref_context_of(const ref_arithmetic *declared, ref_choices *choices) {
    const bool flushes = declared->flushes_denormals || declared->rounds_to_odd;
    ref_context ctx = {
        .declared = *declared,
        .accumulator = precision_of(declared->accumulator, flushes),
        .operands = precision_of(declared->operands, flushes),
        .steps = precision_of(declared->steps, flushes),
        .choices = choices,
    };
    ctx.declared.flushes_denormals = flushes;
    /* The odd neighbour may be the further one. */
    ctx.accumulator.unit *= declared->rounds_to_odd ? 2 : 1;
    return ctx;
}

int32_t ref_compute_type_of(plumb_dtype dtype) {
    return dtype == PLUMB_F16 ? REF_IN_F16 : dtype == PLUMB_BF16 ? REF_IN_BF16 : REF_IN_F32;
}

ref_precision ref_coarser(ref_precision a, ref_precision b) {
    return (ref_precision){fmax(a.unit, b.unit), fmax(a.least_normal, b.least_normal),
                           fmin(a.largest, b.largest), fmax(a.underflow, b.underflow)};
}

ref_precision ref_precision_of_type(const ref_context *ctx, plumb_dtype dtype) {
    return precision_of(ref_compute_type_of(dtype), ctx->declared.flushes_denormals);
}

static void flush_inputs(const ref_context *ctx, plumb_dtype dtype, int64_t count, double *values,
                         int64_t step) {
    const double least = ref_least_normal(dtype);
    for (double *value = values; value < values + count * step; value += step) {
        if (fabs(*value) < least && *value != 0 && ref_chooses(ctx, REF_FLUSHES_INPUTS)) {
            *value = copysign(0, *value);
        }
    }
}

/* A stored value, a scale and an offset may each be a denormal of its own type. */
static void flush_scaled_inputs(const ref_context *ctx, const ref_view *view, ref_scale_walk walk,
                                int64_t count, double *values, int64_t step) {
    const double least_stored = ref_least_normal(view->dtype);
    const double least_scale = ref_least_normal_scale(view->scale_dtype);
    for (double *value = values; count > 0; count--, value += step, ref_scale_walk_next(&walk)) {
        const double scale = fabsf(view->scales[walk.number]);
        const double offset = view->offsets ? view->offsets[walk.number] : 0;
        const double scaled = *value - offset;
        const bool loses_scaled = scale < least_scale || fabs(scaled) < least_stored * scale;
        const double flushed =
            (loses_scaled ? 0 * scaled : scaled) + (fabs(offset) < least_scale ? 0 : offset);
        if (fabs(flushed - *value) > 0 && ref_chooses(ctx, REF_FLUSHES_INPUTS)) {
            *value = flushed;
        }
    }
}

double ref_read_at(const ref_context *ctx, const ref_view *view, const int64_t *index) {
    double value;
    ref_read_line(ctx, view, index, 0, 1, &value, 1);
    return value;
}

void ref_read_line(const ref_context *ctx, const ref_view *view, const int64_t *index, int axis,
                   int64_t count, double *values, int64_t step) {
    ref_view_read_line(view, index, axis, count, values, step);
    if (!ctx->declared.flushes_denormals) {
        return;
    }
    if (view->scale_count > 0) {
        flush_scaled_inputs(ctx, view, ref_scale_walk_of(view, index, axis), count, values, step);
    } else {
        flush_inputs(ctx, view->dtype, count, values, step);
    }
}

void ref_read_box(const ref_context *ctx, const ref_view *view, const ref_box *box,
                  double *values) {
    ref_lines line = ref_lines_of(view, box);
    const int64_t step = ref_box_step(box, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        ref_read_line(ctx, view, line.index, line.axis, line.count,
                      values + ref_box_position(box, line.index), step);
    }
}
