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
    return (ref_context){
        .declared = *declared,
        .accumulator = precision_of(declared->accumulator, declared->flushes_denormals),
        .operands = precision_of(declared->operands, declared->flushes_denormals),
        .steps = precision_of(declared->steps, declared->flushes_denormals),
        .choices = choices,
    };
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

double ref_read_at(const ref_context *ctx, const ref_view *view, const int64_t *index) {
    double value;
    ref_read_line(ctx, view, index, 0, 1, &value, 1);
    return value;
}

void ref_read_line(const ref_context *ctx, const ref_view *view, const int64_t *index, int axis,
                   int64_t count, double *values, int64_t step) {
    ref_view_read_line(view, index, axis, count, values, step);
    if (ctx->declared.flushes_denormals) {
        flush_inputs(ctx, view->dtype, count, values, step);
    }
}

void ref_read_box(const ref_context *ctx, const ref_view *view, const ref_box *box,
                  double *values) {
    ref_view_read(view, box, values);
    if (ctx->declared.flushes_denormals) {
        flush_inputs(ctx, view->dtype, ref_box_count(box), values, 1);
    }
}
