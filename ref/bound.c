#include "ref/bound.h"

#include <float.h>

#define LANES 4

_Thread_local ref_arithmetic ref_declared;

typedef struct {
    double unit, least_normal, largest;
    int operand_roundings; /* Each factor is first rounded to a narrow accumulator's type. */
} precision;

static const precision accumulators[] = {
    [REF_ACCUMULATES_F32] = {REF_UNIT, 0x1p-126, INFINITY, 0},
    [REF_ACCUMULATES_F16] = {0x1p-11, 0x1p-14, 65504, 2},
    [REF_ACCUMULATES_BF16] = {0x1p-8, 0x1p-126, INFINITY, 2},
};

/* Below the normal range a rounding errs by up to this much, however small the value. */
static double underflow_of(const precision *type) {
    return ref_declared.denormals ? type->least_normal : type->least_normal * type->unit;
}

void ref_sum_add_products(ref_sum *sum, const double *a, const double *b, int64_t count) {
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
    for (int lane = 0; lane < LANES && body > 0; lane++) {
        sum->total += total[lane];
        sum->magnitude += magnitude[lane];
        sum->squares += squares[lane];
    }
    sum->count += body;
    for (int64_t i = body; i < count; i++) {
        ref_sum_add(sum, a[i] * b[i]);
    }
}

int64_t ref_count_zeros(const double *values, int64_t count) {
    int64_t zeros = 0;
    for (int64_t i = 0; i < count; i++) {
        zeros += values[i] == 0;
    }
    return zeros;
}

/* Every partial sum is then a multiple of the grain that the accumulator holds. */
static bool is_exact(const ref_sum *sum, double grain) {
    const precision *type = &accumulators[ref_declared.accumulator];
    return grain >= 2 * underflow_of(type) && sum->magnitude * type->unit <= grain &&
           sum->magnitude <= type->largest;
}

static ref_result rounded_sum(const ref_sum *sum) {
    const precision *type = &accumulators[ref_declared.accumulator];
    const double underflow = underflow_of(type);
    const double size = sum->total * sum->total + sum->squares;
    if (sum->magnitude > type->largest && isfinite(sum->total)) {
        /* In some order, a partial sum overflows. */
        return (ref_result){sum->total, INFINITY, 0};
    }
    const double roundings = (double)(sum->count - sum->zeros + type->operand_roundings);
    return (ref_result){
        .value = sum->total,
        .bound = roundings * (type->unit * sum->magnitude + underflow),
        .variance = (roundings + 2) * (type->unit * type->unit / 3 * size + underflow * underflow),
    };
}

ref_result ref_sum_result(const ref_sum *sum, double grain) {
    return is_exact(sum, grain) ? ref_exact(sum->total) : rounded_sum(sum);
}

/* Times a constant, with no rounding of its own. */
static ref_result scaled(ref_result result, double factor) {
    return (ref_result){result.value * factor, result.bound * fabs(factor),
                        result.variance * factor * factor};
}

ref_result ref_mean(const ref_sum *sum, double grain, double divisor) {
    ref_result total = rounded_sum(sum);
    if (is_exact(sum, grain)) {
        /* Scaling each term is inexact, but the mean must still tell which sum it came from. */
        total.bound = total.bound < grain / 4 ? total.bound : grain / 4;
    }
    ref_result mean = scaled(total, 1 / divisor);
    mean.value = total.value / divisor;
    return ref_rounded(mean,
                       2 * fmax(accumulators[ref_declared.accumulator].unit / ref_step_unit(), 1));
}

double ref_step_unit(void) {
    return accumulators[ref_declared.steps].unit;
}

ref_result ref_rounded(ref_result result, double roundings) {
    const precision *step = &accumulators[ref_declared.steps];
    const double error = step->unit * (fabs(result.value) + result.bound) + underflow_of(step);
    /* A rounded constant errs the same way for every element, so these do not average out. */
    if (result.variance > 0) {
        result.variance += roundings * error * roundings * error;
    }
    result.bound += roundings * error;
    return result;
}

ref_result ref_product_result(const ref_product *product) {
    const precision *step = &accumulators[ref_declared.steps];
    const double value = product->value;
    const bool underflows = product->least < step->least_normal;
    const bool overflows = product->most > FLT_MAX;
    /* In some order a partial product is 0 or infinite, and the other factors cannot undo that. */
    if (!isnan(value) &&
        (underflows ? overflows || isinf(value) : overflows && fabs(value) <= FLT_MAX)) {
        return ref_unjudged();
    }
    /* Dequantizing rounds each factor once more. */
    const double roundings = 2 * (double)product->count;
    ref_result result = ref_rounded(ref_exact(value), roundings);
    result.bound += underflows ? roundings * underflow_of(step) * (product->most - 1) : 0;
    return result;
}

ref_result ref_root(ref_result result, double p) {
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
    return ref_rounded(moved, p == 2 ? 3 : 4 + 4 * fabs(log(root)));
}

ref_result ref_clamp_at_limit(ref_result result, double low, double high) {
    const double bound = isfinite(result.value) ? result.bound : 0;
    if (ref_is_ignored(result.value) && (isfinite(low) || isfinite(high))) {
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
