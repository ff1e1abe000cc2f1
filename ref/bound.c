#include "ref/bound.h"

#include <float.h>

#include "ref/number.h"

#define LANES 4

static void add_each_product(const ref_context *ctx, ref_sum *sum, const double *a, const double *b,
                             int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        const double term = a[i] * b[i];
        const bool skipped =
            isnan(term) && (a[i] == 0 || b[i] == 0) && ref_chooses(ctx, REF_SKIPS_ZEROS);
        ref_sum_add(sum, skipped ? 0 : term);
    }
}

void ref_sum_add_products(const ref_context *ctx, ref_sum *sum, const double *a, const double *b,
                          int64_t count) {
    /* Independent lanes let the compiler vectorise without reordering anything itself. */
    double total[LANES] = {0};
    double magnitude[LANES] = {0};
    double squares[LANES] = {0};
    const int64_t body = count - count % LANES;
    for (int64_t i = 0; i < body; i += LANES) {
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane++) {
            const double term = a[i + lane] * b[i + lane];
            total[lane] += term;
            magnitude[lane] += fabs(term);
            squares[lane] += term * term;
        }
    }
    if (!isfinite(magnitude[0] + magnitude[1] + magnitude[2] + magnitude[3])) {
        add_each_product(ctx, sum, a, b, count);
        return;
    }
    for (int lane = 0; lane < LANES && body > 0; lane++) {
        sum->total += total[lane];
        sum->magnitude += magnitude[lane];
        sum->squares += squares[lane];
    }
    sum->count += body;
    add_each_product(ctx, sum, a + body, b + body, count - body);
}

int64_t ref_count_zeros(const double *values, int64_t count) {
    int64_t zeros = 0;
    for (int64_t i = 0; i < count; i++) {
        zeros += values[i] == 0;
    }
    return zeros;
}

/* Whether terms of one sign that add up to `side` can overflow, with their roundings. */
static bool can_overflow(const ref_context *ctx, const ref_sum *sum, double side) {
    return side * (1 + ref_smaller((double)sum->count * ctx->accumulator.unit, 1)) >
           ctx->accumulator.largest;
}

bool ref_sum_may_overflow(const ref_context *ctx, const ref_sum *sum) {
    return can_overflow(ctx, sum, (sum->magnitude + fabs(sum->total)) / 2);
}

double ref_sum_overflow(const ref_context *ctx, const ref_sum *sum) {
    const bool up = can_overflow(ctx, sum, (sum->magnitude + sum->total) / 2) &&
                    ref_chooses(ctx, REF_OVERFLOWS_UP);
    const bool down = can_overflow(ctx, sum, (sum->magnitude - sum->total) / 2) &&
                      ref_chooses(ctx, REF_OVERFLOWS_DOWN);
    return (up ? INFINITY : 0) - (down ? INFINITY : 0);
}

/* Every partial sum is then a multiple of the grain that the accumulator holds. */
static bool is_exact(const ref_context *ctx, const ref_sum *sum, double grain) {
    const ref_precision *type = &ctx->accumulator;
    return grain >= 2 * type->underflow && sum->magnitude * type->unit <= grain &&
           sum->magnitude <= type->largest && sum->not_finite == 0;
}

static ref_result rounded_sum(const ref_context *ctx, const ref_sum *sum) {
    const ref_precision *type = &ctx->accumulator;
    const bool may_overflow = ref_sum_may_overflow(ctx, sum);
    const double beyond = sum->not_finite + (may_overflow ? ref_sum_overflow(ctx, sum) : 0);
    if (beyond != 0) {
        return ref_exact(beyond);
    }
    const double underflow = type->underflow;
    const double size = sum->total * sum->total + sum->squares;
    const bool rounds_factors = ctx->declared.accumulator != REF_IN_F32 && !sum->without_factors;
    const double roundings = (double)(sum->count - sum->zeros + (rounds_factors ? 2 : 0));
    const double variance = type->unit * type->unit / 3 * size + underflow * underflow;
    return (ref_result){
        .value = sum->total,
        .bound = roundings * (type->unit * sum->magnitude + underflow),
        .variance = may_overflow ? 0 : (roundings + 2) * variance,
    };
}

ref_result ref_sum_result(const ref_context *ctx, const ref_sum *sum, double grain) {
    return is_exact(ctx, sum, grain) ? ref_exact(sum->total) : rounded_sum(ctx, sum);
}

/* Times a constant, with no rounding of its own. */
static ref_result scaled(ref_result result, double factor) {
    return (ref_result){result.value * factor, result.bound * fabs(factor),
                        result.variance * factor * factor};
}

ref_result ref_mean(const ref_context *ctx, const ref_sum *sum, double grain, double divisor) {
    ref_result total = rounded_sum(ctx, sum);
    if (is_exact(ctx, sum, grain)) {
        /* Scaling each term is inexact, but the mean must still tell which sum it came from. */
        total.bound = total.bound < grain / 4 ? total.bound : grain / 4;
    }
    /* The reciprocal of a long count is a denormal in f16, and may be flushed. */
    if (isinf(total.value) && 1 / divisor < ctx->steps.underflow &&
        ref_chooses(ctx, REF_ADDS_ZEROS)) {
        return ref_exact(NAN);
    }
    ref_result mean = scaled(total, 1 / divisor);
    mean.value = total.value / divisor;
    /* No type rounds a product with a power of two. */
    const double unit = ref_is_power_of_two(divisor) ? 0 : ctx->accumulator.unit;
    return ref_rounded(ctx, mean, 2 * fmax(unit / ctx->steps.unit, 1));
}

ref_result ref_rounded(const ref_context *ctx, ref_result result, double roundings) {
    const ref_precision *step = &ctx->steps;
    const double error = step->unit * (fabs(result.value) + result.bound) + step->underflow;
    /* A rounded constant errs the same way for every element, so these do not average out. */
    if (result.variance > 0) {
        result.variance += roundings * error * roundings * error;
    }
    result.bound += roundings * error;
    return result;
}

ref_result ref_product_result(const ref_context *ctx, const ref_product *product) {
    const ref_precision *step = &ctx->steps;
    /* The ordinary factors may have left even a double's range. */
    const double value =
        product->absorbing == 1 ? product->value : copysign(1, product->value) * product->absorbing;
    const bool underflows = product->least < step->least_normal;
    const bool overflows = product->most > FLT_MAX;
    /* In some order a partial product is 0 or infinite, and the other factors cannot undo that. */
    if (!isnan(value) &&
        (underflows ? overflows || isinf(value) : overflows && fabs(value) <= FLT_MAX)) {
        return ref_unjudged();
    }
    /* Dequantizing rounds each factor once more. */
    const double roundings = 2 * (double)product->count;
    ref_result result = ref_rounded(ctx, ref_exact(value), roundings);
    result.bound += underflows ? roundings * step->underflow * (product->most - 1) : 0;
    return result;
}

ref_result ref_root(const ref_context *ctx, ref_result result, double p) {
    if (p == 1) {
        return result;
    }
    const double root = p == 2 ? sqrt(result.value) : pow(result.value, 1 / p);
    if (root == 0 || !isfinite(root)) {
        return ref_exact(root);
    }
    /* A root falls faster than it rises, so the lower end of the interval decides. */
    const double lowest = fmax(result.value - result.bound, 0);
    const double highest = result.value + result.bound;
    const double slope = root / (p * result.value);
    const ref_result moved = {
        .value = root,
        .bound =
            lowest > 0 ? root - (p == 2 ? sqrt(lowest) : pow(lowest, 1 / p)) : pow(highest, 1 / p),
        .variance = result.variance * slope * slope,
    };
    /* A square root may be x times an estimate of 1/sqrt(x) that is good to an ULP. Any other is
     * exp(log(x) / p): two ULPs of the exponential, and the four roundings of its argument. */
    return ref_rounded(ctx, moved, p == 2 ? 3 : 4 + 4 * fabs(log(root)));
}

ref_result ref_clamp_at_limit(const ref_context *ctx, ref_result result, double low, double high) {
    const double bound = isfinite(result.value) ? result.bound : 0;
    if (ref_is_ignored(ctx, result.value) && (isfinite(low) || isfinite(high))) {
        return ref_exact(isfinite(low) ? ref_smaller(low, high) : high);
    }
    if (isnan(result.value)) {
        return result;
    }
    const double value = ref_smaller(ref_larger(result.value, low), high);
    const double least = ref_smaller(ref_larger(result.value - bound, low), high);
    const double most = ref_smaller(ref_larger(result.value + bound, low), high);
    if (least == most) {
        return ref_exact(value);
    }
    return (ref_result){value, ref_larger(value - least, most - value), result.variance};
}
