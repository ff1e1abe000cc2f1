#include "ref/ops/dot.h"

#include "ref/ops/operand.h"

/* Outputs share their rounded factors, so their errors are not quite independent. */
#define CORRELATION 2
/* Weights with a common part meet the sum of their row's errors, which is one draw for all. This
 * covers six standard deviations of it: 6 squared, over the 3 of a uniform error. */
#define SHARED_DRAW 12

static bool rounds_operands(const ref_context *ctx) {
    return ctx->declared.operands != REF_IN_F32 || ctx->declared.accumulator != REF_IN_F32;
}

double ref_operand_unit(const ref_context *ctx) {
    return rounds_operands(ctx) ? fmax(ctx->operands.unit, ctx->accumulator.unit) : 0;
}

/* How far a finite value lies from the nearest that the type holds. */
static inline double distance_to(const ref_context *ctx, const ref_precision *type, double value) {
    const double size = fabs(value);
    if (size < type->least_normal && ctx->declared.flushes_denormals) {
        return size;
    }
    const double binade = ref_two_to(ref_exponent_of(ref_larger(size, type->least_normal)));
    /* A double of this size has the type's step. */
    const double shift = binade * type->unit * 0x1p53;
    const double rounded = size + shift - shift;
    return rounded > type->largest ? INFINITY : fabs(rounded - size);
}

/* A narrow accumulator holds its operands too. */
static inline double rounding_of(const ref_context *ctx, double value) {
    const double own = distance_to(ctx, &ctx->operands, value);
    return ctx->declared.accumulator == REF_IN_F32
               ? own
               : ref_larger(own, distance_to(ctx, &ctx->accumulator, value));
}

double ref_operand_rounding(const ref_context *ctx, double value) {
    return rounding_of(ctx, value);
}

/* A kernel may round either factor, both or neither. */
static void add_operand_errors(const ref_context *ctx, ref_dot *dot, double a, double b) {
    if (!isfinite(a) || !isfinite(b)) {
        const double other = isfinite(a) ? a : b;
        if (isfinite(other) && other != 0 && rounding_of(ctx, other) == fabs(other) &&
            ref_chooses(ctx, REF_ADDS_ZEROS)) {
            dot->sum.not_finite = NAN;
        }
        return;
    }
    const double off_a = rounding_of(ctx, a);
    const double off_b = rounding_of(ctx, b);
    const double from_a = off_a * (fabs(b) + off_b);
    const double from_b = off_b * fabs(a);
    dot->operand_error += from_a + from_b;
    dot->operand_variance += from_a * from_a + from_b * from_b;
}

void ref_dot_add_products(const ref_context *ctx, ref_dot *dot, const double *a, const double *b,
                          int64_t count) {
    ref_sum_add_products(ctx, &dot->sum, a, b, count);
    for (int64_t i = 0; i < count && rounds_operands(ctx); i++) {
        add_operand_errors(ctx, dot, a[i], b[i]);
    }
}

static void add_shifts(ref_dot *dot, double a, double b, double shift_a, double shift_b) {
    const double terms[] = {a * shift_b, shift_a * b, 2 * shift_a * shift_b};
    for (int i = 0; i < 3; i++) {
        /* Once among the shifts, and once within the code that it was not taken from. */
        dot->shift_magnitude += 2 * fabs(terms[i]);
        dot->shift_squares += terms[i] * terms[i];
        dot->shift_totals[i] += terms[i];
    }
}

static bool is_near_zero(double factor, double shift, double error) {
    const double most = error + 2 * REF_UNIT * fabs(shift);
    return most > 0 && fabs(factor) <= most;
}

void ref_dot_add_details(ref_dot *dot, const double *a, const double *b, int64_t count,
                         int64_t plane) {
    for (int64_t i = 0; i < count; i++) {
        const double shift_a = a[i + REF_SHIFT_PLANE * plane];
        const double shift_b = b[i + REF_SHIFT_PLANE * plane];
        const double off_a = a[i + REF_ERROR_PLANE * plane];
        const double off_b = b[i + REF_ERROR_PLANE * plane];
        if (!isfinite(a[i] + b[i])) {
            /* An infinity takes its sign from a factor that may have been rounded across 0. */
            const bool may_cross = isfinite(a[i]) ? is_near_zero(a[i], shift_a, off_a)
                                                  : is_near_zero(b[i], shift_b, off_b);
            dot->operand_error += may_cross || !isfinite(off_a) ? INFINITY : 0;
            continue;
        }
        if (shift_a != 0 || shift_b != 0) {
            add_shifts(dot, a[i], b[i], shift_a, shift_b);
        }
        if (off_a != 0 || off_b != 0) {
            const double from_a = off_a * (fabs(b[i]) + off_b);
            const double from_b = off_b * fabs(a[i]);
            dot->operand_error += from_a + from_b;
            dot->operand_variance += from_a * from_a + from_b * from_b;
            dot->shared_error += off_a * b[i];
            dot->has_rounded_factors = true;
        }
    }
}

void ref_dot_add_scaled(const ref_context *ctx, ref_dot *dot, double addend, double factor) {
    ref_sum_add(&dot->sum, addend * factor);
    if (rounds_operands(ctx) && isfinite(addend * factor)) {
        const double error =
            fmax(rounding_of(ctx, addend) * fabs(factor), rounding_of(ctx, addend * factor));
        dot->operand_error += error;
        dot->operand_variance += error * error;
    }
}

static void fold_into(const ref_context *ctx, ref_dot *dot, double operand, double other,
                      double factor) {
    const double scaled = fabs(operand * factor);
    const bool is_normal =
        scaled >= fmax(ctx->operands.least_normal, ctx->accumulator.least_normal) &&
        scaled <= fmin(ctx->operands.largest, ctx->accumulator.largest);
    const double error = is_normal || !isfinite(operand) ? 0 : rounding_of(ctx, scaled);
    if (error > 0 && isfinite(other)) {
        dot->folding_error += isinf(error) ? error : error * fabs(other);
    } else if (error > 0 && error == scaled && ref_chooses(ctx, REF_ADDS_ZEROS)) {
        dot->sum.not_finite = NAN;
    }
}

void ref_dot_allow_folding(const ref_context *ctx, ref_dot *dot, const double *a, const double *b,
                           int64_t count, double factor) {
    for (int64_t i = 0; i < count; i++) {
        fold_into(ctx, dot, a[i], b[i], factor);
        fold_into(ctx, dot, b[i], a[i], factor);
    }
}

void ref_dot_scale(const ref_context *ctx, ref_dot *dot, double factor) {
    ref_sum *sum = &dot->sum;
    const double beyond = sum->not_finite + ref_sum_overflow(ctx, sum);
    sum->not_finite =
        beyond == 0 || (factor == 0 && ref_chooses(ctx, REF_SKIPS_ZEROS)) ? 0 : beyond * factor;
    sum->total *= factor;
    sum->magnitude *= fabs(factor);
    sum->squares *= factor * factor;
    dot->magnified_underflow =
        (double)(sum->count - sum->zeros) * ctx->accumulator.underflow * fmax(fabs(factor) - 1, 0);
    sum->count++;
    dot->shift_magnitude *= fabs(factor);
    dot->shift_squares *= factor * factor;
    for (int i = 0; i < 3; i++) {
        dot->shift_totals[i] *= factor;
    }
    dot->shared_error *= factor;
    dot->operand_error *= fabs(factor);
    dot->operand_variance *= factor * factor;
    if (!ref_is_power_of_two(fabs(factor))) {
        /* It may be folded into one operand, which is then rounded to another value. */
        const double unit = ref_operand_unit(ctx);
        dot->operand_error += unit * sum->magnitude;
        dot->operand_variance += unit * unit / 3 * sum->squares;
    }
}

ref_result ref_dot_result(const ref_context *ctx, const ref_dot *dot, double grain) {
    if (!isfinite(dot->operand_error + dot->folding_error)) {
        /* An operand overflows its type. */
        return ref_unjudged();
    }
    ref_sum rounded = dot->sum;
    rounded.magnitude += dot->operand_error;
    rounded.without_factors = true;
    if (dot->shift_magnitude > 0) {
        /* The codes' own sum differs from the total by the shifts' sums, which are rounded too. */
        const double *totals = dot->shift_totals;
        const double shifted = fabs(totals[0]) + fabs(totals[1]) + fabs(totals[2]);
        rounded.magnitude += dot->shift_magnitude;
        rounded.squares = 2 * rounded.squares + rounded.total * rounded.total +
                          3 * (dot->shift_squares + shifted * shifted);
        rounded.zeros = 0;
    }
    ref_result result = ref_sum_result(
        ctx, &rounded, dot->operand_error == 0 && !dot->has_rounded_factors ? grain : 0);
    const double underflow = (result.bound > 0 ? dot->magnified_underflow : 0) + dot->folding_error;
    result.bound += dot->operand_error + underflow;
    if (result.variance > 0) {
        const double shared = dot->shared_error * dot->shared_error / (double)dot->sum.count;
        result.variance +=
            CORRELATION * dot->operand_variance + SHARED_DRAW * shared + underflow * underflow;
    }
    return result;
}
