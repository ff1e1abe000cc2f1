#include "ref/ops/operand.h"

#include <float.h>

#include "ref/mix.h"
#include "ref/ops/dot.h"

/* The range, its division, the reciprocal, and the product with an element. */
#define QUANTIZING_ROUNDINGS 4

static bool sums_shifts_apart(const ref_problem *problem, const ref_view *operand) {
    bool shifted = false;
    if (operand->scale_count > 0 && !ref_multiplies_plain_codes(problem)) {
        shifted = operand->offsets != NULL;
        for (int64_t i = 0; !shifted && i < operand->scale_count; i++) {
            shifted = operand->zero_points[i] != 0;
        }
    }
    return shifted;
}

bool ref_operands_have_details(const ref_context *ctx, const ref_problem *problem) {
    const ref_view *a = &problem->inputs[0];
    const ref_view *b = &problem->inputs[1];
    return ctx->declared.input_quantization ||
           (ref_operand_unit(ctx) > 0 && a->scale_count + b->scale_count > 0) ||
           sums_shifts_apart(problem, a) || sums_shifts_apart(problem, b);
}

ref_operand ref_operand_of(const ref_context *ctx, const ref_problem *problem, int input,
                           const ref_view *view, int axis, int64_t plane) {
    ref_operand operand = {view, plane, .shifts = plane && !ref_multiplies_plain_codes(problem),
                           .quantization = {input == 0 ? ctx->declared.input_quantization : 0}};
    if (operand.quantization.field) {
        const ref_box group = ref_input_group(problem, operand.quantization, view, axis);
        memcpy(operand.group_extents, group.shape, sizeof group.shape);
    }
    return operand;
}

/* The least and the largest of a group, with 0 between them; NaN if any element is. */
typedef struct {
    double low, high;
} extremes;

static extremes extremes_of(const ref_view *view, const ref_box *group) {
    extremes found = {0, 0};
    double values[REF_LINE];
    for (ref_lines line = ref_lines_of(view, group); line.count > 0; ref_lines_next(&line)) {
        ref_view_read_line(view, line.index, line.axis, line.count, values, 1);
        for (int64_t i = 0; i < line.count; i++) {
            found =
                (extremes){ref_smaller(found.low, values[i]), ref_larger(found.high, values[i])};
        }
    }
    return found;
}

static double distance_to_multiple(double value, double step) {
    return fabs(nearbyint(value / step) * step - value);
}

static void measure_group(ref_operand *operand) {
    const ref_input_quantization how = operand->quantization;
    const ref_format *codes = ref_format_of(how.dtype);
    const extremes ends = extremes_of(operand->view, &operand->group);
    const double levels = codes->highest - codes->lowest;
    const double step = how.asymmetric ? (ends.high - ends.low) / levels
                                       : ref_larger(ends.high, -ends.low) / floor(levels / 2);
    const double kept = ref_round_scale(how.scale_dtype, step);
    const bool codes_are_multiples =
        ref_is_power_of_two(step) && step >= ref_least_normal_scale(how.scale_dtype) &&
        kept == step && (!how.asymmetric || distance_to_multiple(ends.low, step) == 0);
    operand->exact_step = codes_are_multiples ? step : 0;
    operand->error = operand->relative_error = 0;
    if (step == 0 || codes_are_multiples) {
        return;
    }
    /* Then the scale or its reciprocal is no number. */
    if (!(step >= FLT_MIN) || !isfinite(kept)) {
        operand->error = INFINITY;
    } else if (how.scale_dtype == PLUMB_SCALE_E8M0) {
        operand->error = step; /* Half of the next power of two. */
    } else {
        /* Codes may be chosen under one of the two scales, and used under the other. */
        const double drift = fabs(kept - step) / step + QUANTIZING_ROUNDINGS * REF_UNIT;
        operand->relative_error = drift;
        operand->error = step * (0.5 + drift * (how.asymmetric ? levels : 1));
    }
}

static void enter_group(ref_operand *operand, const int64_t *index) {
    ref_box *group = &operand->group;
    bool inside = operand->measured;
    for (int axis = 0; inside && axis < group->rank; axis++) {
        inside = index[axis] >= group->start[axis] &&
                 index[axis] < group->start[axis] + group->shape[axis];
    }
    if (inside) {
        return;
    }
    group->rank = operand->view->rank;
    for (int axis = 0; axis < group->rank; axis++) {
        const int64_t extent = operand->group_extents[axis];
        group->start[axis] = index[axis] - index[axis] % extent;
        group->shape[axis] = ref_min(extent, operand->view->shape[axis] - group->start[axis]);
    }
    operand->measured = true;
    measure_group(operand);
}

static double quantizing_error(const ref_operand *operand, double value) {
    if (operand->exact_step == 0) {
        return operand->error + operand->relative_error * fabs(value);
    }
    /* Near a tie, the rounded reciprocal of the step may choose the further code. */
    const double distance = distance_to_multiple(value, operand->exact_step);
    return distance > 0 ? distance + 2 * QUANTIZING_ROUNDINGS * REF_UNIT * fabs(value) : 0;
}

static void note_quantizing(ref_operand *operand, const int64_t *index, int axis, int64_t count,
                            double *values, int64_t step) {
    int64_t at[PLUMB_MAX_RANK];
    memcpy(at, index, operand->view->rank * sizeof *at);
    for (double *value = values; count > 0; count--, value += step, at[axis]++) {
        enter_group(operand, at);
        value[REF_SHIFT_PLANE * operand->plane] = 0;
        value[REF_ERROR_PLANE * operand->plane] = quantizing_error(operand, *value);
    }
}

/* A kernel that dequantizes in a narrow type rounds the scale, the code, the shift and the product
 * of the first two, and then rounds another sum than the real value. */
static double narrow_dequantizing_error(const ref_context *ctx, double value, double scale,
                                        double shift) {
    const double scaled = value - shift;
    if (!isfinite(value) || scale == 0) {
        return 0;
    }
    const double unit = ref_operand_unit(ctx);
    const double code = scaled / scale;
    double error = ref_operand_rounding(ctx, scale) * (fabs(code) + fabs(shift / scale)) +
                   ref_operand_rounding(ctx, code) * fabs(scale);
    if (shift != 0) {
        error += ref_operand_rounding(ctx, shift) + ref_operand_rounding(ctx, scaled);
    }
    return error > 0 ? error + unit * (fabs(scaled) + fabs(shift) + error) + ctx->operands.underflow
                     : 0;
}

void ref_operand_read_line(const ref_context *ctx, ref_operand *operand, const int64_t *index,
                           int axis, int64_t count, double *values, int64_t step) {
    const ref_view *view = operand->view;
    ref_read_line(ctx, view, index, axis, count, values, step);
    if (operand->plane == 0) {
        return;
    }
    if (operand->quantization.field) {
        note_quantizing(operand, index, axis, count, values, step);
        return;
    }
    const bool scaled = view->scale_count > 0;
    const bool narrows = scaled && ref_operand_unit(ctx) > 0;
    ref_scale_walk walk = ref_scale_walk_of(view, index, axis);
    for (double *value = values; count > 0; count--, value += step, ref_scale_walk_next(&walk)) {
        const double shift = scaled ? ref_view_shift(view, walk.number) : 0;
        value[REF_SHIFT_PLANE * operand->plane] = operand->shifts ? shift : 0;
        value[REF_ERROR_PLANE * operand->plane] =
            narrows ? narrow_dequantizing_error(ctx, *value, view->scales[walk.number], shift) : 0;
    }
}

void ref_operand_read_box(const ref_context *ctx, ref_operand *operand, const ref_box *box,
                          double *values) {
    ref_lines line = ref_lines_of(operand->view, box);
    const int64_t step = ref_box_step(box, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        ref_operand_read_line(ctx, operand, line.index, line.axis, line.count,
                              values + ref_box_position(box, line.index), step);
    }
}
