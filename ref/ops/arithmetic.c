/* Operators that combine the matching elements of broadcast inputs, from the left. */
#include <stdlib.h>

#include "ref/ops/allowance.h"
#include "ref/ops/block.h"
#include "ref/ops/broadcast.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

/* Combines each result so far with the matching element of the next input. */
typedef void operation(const ref_context *ctx, ref_result *restrict results,
                       const ref_elements *next);

typedef struct {
    operation *of_reals;
    operation *of_integers; /* For two integer operands, where that differs. */
    int terms, factors;
} arithmetic;

static ref_result smaller(const ref_context *ctx, ref_result a, ref_result b) {
    if (ref_is_ignored(ctx, a.value + b.value)) {
        return ref_exact(fmin(a.value, b.value));
    }
    return ref_within(ref_smaller(a.value, b.value), ref_larger(a.bound, b.bound));
}

static ref_result larger(const ref_context *ctx, ref_result a, ref_result b) {
    if (ref_is_ignored(ctx, a.value + b.value)) {
        return ref_exact(fmax(a.value, b.value));
    }
    return ref_within(ref_larger(a.value, b.value), ref_larger(a.bound, b.bound));
}

/* No rounding moves a zero, so its sign can be checked. */
static ref_result quotient(const ref_context *ctx, ref_result a, ref_result b) {
    const ref_result result = ref_over(ctx, a, b);
    return result.value == 0 ? ref_exact(result.value) : result;
}

static ref_result prelu(const ref_context *ctx, ref_result x, ref_result slope) {
    /* As max(x, 0) + slope * min(x, 0). */
    if (x.value > 0 && !isfinite(slope.value) && ref_chooses(ctx, REF_ADDS_ZEROS)) {
        return ref_exact(NAN);
    }
    return x.value > 0 ? x : ref_unrounded_product(x, slope);
}

/* The product of two s32 can outgrow a double, so it wraps here, as any shorter type will again. */
static ref_result wrapped_product(ref_result a, ref_result b) {
    return ref_exact((int32_t)((int64_t)a.value * (int64_t)b.value));
}

static ref_result wrapped_prelu(ref_result x, ref_result slope) {
    return x.value > 0 ? x : wrapped_product(x, slope);
}

/* NaN leaves an integer output undefined. Any other value is truncated. */
static ref_result whole_quotient(ref_result a, ref_result b) {
    return ref_exact(b.value == 0 ? NAN : (a.value - fmod(a.value, b.value)) / b.value);
}

/* NaN leaves an integer output undefined. */
static ref_result remainder_of(ref_result a, ref_result b, bool follows_divisor) {
    const double rest = fmod(a.value, b.value);
    return ref_exact(follows_divisor && rest * b.value < 0 ? rest + b.value : rest);
}

static ref_result wrapped_power(ref_result base, ref_result exponent) {
    ref_result power = ref_exact(exponent.value < 0 ? NAN : 1);
    for (int64_t bits = (int64_t)exponent.value; bits > 0; bits /= 2) {
        power = bits % 2 ? wrapped_product(power, base) : power;
        base = wrapped_product(base, base);
    }
    return power;
}

/* Truncation turns the last bit of a real power into a whole unit, so one that is all but whole is
 * left open. So is one that the type does not hold. */
static ref_result truncated_power(const ref_context *ctx, ref_result a, ref_result b,
                                  plumb_dtype dtype) {
    const ref_result real = ref_pow(ctx, a, b);
    const bool is_exact = b.value == trunc(b.value) && b.value >= 0 && ref_fits_f32(real.value);
    const bool is_open =
        !is_exact && trunc(real.value - real.bound) != trunc(real.value + real.bound);
    return ref_exact(is_open || !(fabs(real.value) <= ref_format_of(dtype)->highest) ? NAN
                                                                                     : real.value);
}

/* A negative base has a power only if the exponent is whole, and only 1 has a finite power of
 * infinity. A dequantized operand may be whole in f32 alone. */
static ref_result power(const ref_context *ctx, ref_result a, ref_result b) {
    if (signbit(a.value) || !isfinite(b.value)) {
        const ref_result base = ref_within(ref_round(REF_DEFAULT_DTYPE, a.value), a.bound);
        const ref_result exponent = ref_within(ref_round(REF_DEFAULT_DTYPE, b.value), b.bound);
        if ((fabs(base.value - a.value) > 0 || fabs(exponent.value - b.value) > 0) &&
            ref_chooses(ctx, REF_ROUNDS_OPERANDS)) {
            return ref_pow(ctx, base, exponent);
        }
    }
    return ref_pow(ctx, a, b);
}

/* Each function gets a loop of its own: a call for each element would cost more than most do. */
#define OPERATION(name, function_of_a_and_b)                                                       \
    static void name(const ref_context *ctx, ref_result *restrict results,                         \
                     const ref_elements *next) {                                                   \
        (void)ctx;                                                                                 \
        for (int64_t i = 0; i < next->count; i++) {                                                \
            const ref_result a = results[i];                                                       \
            const ref_result b = ref_element(next->values[i], next->error);                        \
            ref_put(&results[i], function_of_a_and_b);                                             \
        }                                                                                          \
    }

OPERATION(add, ref_unrounded_sum(a, b))
OPERATION(subtract, ref_unrounded_difference(a, b))
OPERATION(multiply, ref_unrounded_product(a, b))
OPERATION(multiply_integers, wrapped_product(a, b))
OPERATION(divide, quotient(ctx, a, b))
OPERATION(divide_integers, whole_quotient(a, b))
OPERATION(keep_remainder, remainder_of(a, b, false))
OPERATION(keep_modulus, remainder_of(a, b, true))
OPERATION(keep_smaller, smaller(ctx, a, b))
OPERATION(keep_larger, larger(ctx, a, b))
OPERATION(raise_to, power(ctx, a, b))
OPERATION(raise_integers_to, wrapped_power(a, b))
OPERATION(apply_slope, prelu(ctx, a, b))
OPERATION(apply_integer_slope, wrapped_prelu(a, b))

static void take_first(const ref_context *ctx, ref_result *restrict results,
                       const ref_elements *first) {
    (void)ctx;
    for (int64_t i = 0; i < first->count; i++) {
        ref_put(&results[i], ref_element(first->values[i], first->error));
    }
}

static const arithmetic *arithmetic_of(const ref_problem *problem) {
    static const arithmetic as_in_c = {keep_remainder, NULL, 1, 1};
    return ref_int(problem, "fmod") ? &as_in_c : problem->op->detail;
}

static bool infer(ref_problem *problem, ref_error *error) {
    problem->terms = arithmetic_of(problem)->terms;
    problem->factors = arithmetic_of(problem)->factors;
    return ref_infer_broadcast(problem, error);
}

static bool infer_prelu(ref_problem *problem, ref_error *error) {
    return ref_broadcasts_to(&problem->inputs[1], &problem->inputs[0])
               ? infer(problem, error)
               : ref_refuse(error, "inputs", "slope does not broadcast to the shape of X");
}

static bool is_integer(const ref_view *tensor) {
    return ref_format_of(tensor->dtype)->wraps;
}

static bool truncates_power(const ref_problem *problem) {
    return is_integer(&problem->inputs[0]) && !is_integer(&problem->inputs[1]);
}

static bool infer_modulus(ref_problem *problem, ref_error *error) {
    return is_integer(&problem->inputs[0]) || ref_int(problem, "fmod")
               ? infer(problem, error)
               : ref_refuse(error, "fmod", "Mod of floats needs fmod: 1");
}

static bool combine_input(const ref_context *ctx, const ref_problem *problem, int input,
                          operation *combine, const ref_box *block, ref_result *results) {
    const ref_view operand = ref_broadcast_view(&problem->inputs[input], &problem->output);
    double *values = ref_block_values(ctx, &operand, block);
    if (!values) {
        return false;
    }
    combine(ctx, results,
            &(ref_elements){values, ref_box_count(block), ref_conversion_error(&operand)});
    free(values);
    return true;
}

/* Integer bases whose powers do not wrap in 32 bits. */
static bool raise_without_wrapping(const ref_context *ctx, const ref_problem *problem,
                                   const ref_box *block, ref_result *results) {
    const ref_view operand = ref_broadcast_view(&problem->inputs[1], &problem->output);
    double *exponents = ref_block_values(ctx, &operand, block);
    for (int64_t i = ref_box_count(block) - 1; exponents && i >= 0; i--) {
        const ref_result base = ref_exact(results[i].value);
        results[i] =
            !is_integer(&operand)
                ? truncated_power(ctx, base, ref_exact(exponents[i]), problem->output.dtype)
                : ref_exact(exponents[i] < 0 || fabs(pow(base.value, exponents[i])) > 0x1p53
                                ? NAN
                                : pow(base.value, exponents[i]));
    }
    const bool ok = exponents != NULL;
    free(exponents);
    return ok;
}

static bool apply(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                  ref_result *results) {
    const arithmetic *how = arithmetic_of(problem);
    /* An s64 that outgrows a double is not judged, so it needs no wrapping. */
    const bool integers = is_integer(&problem->output) &&
                          (ref_format_of(problem->output.dtype)->bits <= 32 || how->factors == 1);
    operation *combine = integers && how->of_integers ? how->of_integers : how->of_reals;
    if (combine == raise_integers_to &&
        (!is_integer(&problem->inputs[1]) || ref_format_of(problem->output.dtype)->bits > 32)) {
        return raise_without_wrapping(ctx, problem, block, results);
    }
    bool ok = true;
    for (int input = 1; ok && input < problem->input_count; input++) {
        ok = combine_input(ctx, problem, input, combine, block, results);
    }
    return ok;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    return combine_input(ctx, problem, 0, take_first, block, results) &&
           apply(ctx, problem, block, results);
}

/* A quantized kernel may weigh each code, zero point and all, by a fixed-point multiplier. */
static bool compute_sum(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                        ref_result *results) {
    const ref_view *a = &problem->inputs[0];
    const ref_view *b = &problem->inputs[1];
    if (!compute(ctx, problem, block, results)) {
        return false;
    }
    if (ref_format_of(a->dtype)->quantized &&
        ref_conversion_error(a) + ref_conversion_error(b) + ref_conversion_error(&problem->output) >
            0) {
        const double error = ldexp(UINT8_MAX * fmaxf(*a->scales, *b->scales), -REF_MULTIPLIER_BITS);
        for (int64_t i = ref_box_count(block) - 1; i >= 0; i--) {
            results[i].bound += error;
        }
    }
    return true;
}

static void fit_sum(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    ref_range_shrink(range, floor(ref_largest_output(problem) / 2));
}

static void fit_product(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    ref_range_shrink(range, floor(sqrt(ref_largest_output(problem))));
}

static void fit_quotient(const ref_problem *problem, int input, ref_range *range) {
    (void)problem;
    if (input == 1 && range->whole) {
        /* Smaller than the dividends, or most quotients would be 0. */
        ref_range_shrink(range, ceil(sqrt(ref_range_magnitude(range))));
        range->least = 1;
    } else if (input == 1) {
        range->least = fmax(range->least, ref_range_magnitude(range) / 8);
    }
}

/* Divisors are smaller than dividends, or most remainders would be the dividend. */
static void fit_modulus(const ref_problem *problem, int input, ref_range *range) {
    if (input == 1 && !range->whole) {
        ref_range_scale(range, 0.25);
    }
    fit_quotient(problem, input, range);
}

/* 6^11 fits s32, and 8^4 fits f16. Only a whole exponent takes a negative base. */
static void fit_power(const ref_problem *problem, int input, ref_range *range) {
    const bool whole_base = is_integer(&problem->inputs[0]);
    if (input == 1) {
        ref_range_confine(range, whole_base ? 0 : -4, whole_base && range->whole ? 11 : 4);
        return;
    }
    ref_range_shrink(range, whole_base ? 6 : 8);
    if (!is_integer(&problem->inputs[1])) {
        ref_range_make_positive(range, 1.0 / 16);
    } else if (!whole_base) {
        range->least = fmax(range->least, ref_range_magnitude(range) / 16);
    }
}

static void fit_prelu(const ref_problem *problem, int input, ref_range *range) {
    const double steepest = 4;
    ref_range_shrink(range, input == 1 ? steepest : floor(ref_largest_output(problem) / steepest));
}

static void conform_slope(ref_problem *problem, const ref_draw *draw) {
    ref_draw_broadcast(problem, 1, &problem->inputs[0], draw);
}

#define PAIR                                                                                       \
    .inputs = {{"A", "Broadcast with B", REF_LIKE_FIRST, 0},                                       \
               {"B", "Broadcast with A", REF_LIKE_FIRST, 0}}
#define MANY .inputs = {{"data", "One or more, broadcast together", REF_LIKE_FIRST, REF_VARIADIC}}

const ref_operator ref_add = {
    .name = "Add",
    .about = "A + B",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_AFFINE | REF_SIGNED_ZERO,
    PAIR,
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute_sum,
    .apply = apply,
    .fit = fit_sum,
    .detail = &(const arithmetic){add, NULL, 2, 1},
};

const ref_operator ref_sub = {
    .name = "Sub",
    .about = "A - B",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_AFFINE | REF_SIGNED_ZERO,
    PAIR,
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute_sum,
    .apply = apply,
    .fit = fit_sum,
    .detail = &(const arithmetic){subtract, NULL, 2, 1},
};

const ref_operator ref_mul = {
    .name = "Mul",
    .about = "A * B",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_AFFINE | REF_SIGNED_ZERO,
    PAIR,
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute,
    .apply = apply,
    .fit = fit_product,
    .detail = &(const arithmetic){multiply, multiply_integers, 1, 2},
};

const ref_operator ref_div = {
    .name = "Div",
    .about = "A / B, truncated for integers",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_AFFINE | REF_SIGNED_ZERO,
    PAIR,
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute,
    .apply = apply,
    .fit = fit_quotient,
    .detail = &(const arithmetic){divide, divide_integers, 1, 1},
};

static const ref_attribute_spec sign_rule = {
    "fmod", REF_FLAG, "The result has the sign of A, as in C, and not of B", REF_DEFAULT(0)};

const ref_operator ref_mod = {
    .name = "Mod",
    .about = "The remainder of A / B",
    .dtypes = REF_FLOATING | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_PERIODIC,
    PAIR,
    REF_ATTRIBUTES(&sign_rule),
    .infer = infer_modulus,
    .conform = ref_conform_broadcast,
    .compute = compute,
    .apply = apply,
    .fit = fit_modulus,
    .detail = &(const arithmetic){keep_modulus, NULL, 1, 1},
};

const ref_operator ref_minimum = {
    .name = "Min",
    .about = "The smallest of the inputs, element by element",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_SELECTS,
    MANY,
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute,
    .apply = apply,
    .detail = &(const arithmetic){keep_smaller, NULL, 1, 1},
};

const ref_operator ref_maximum = {
    .name = "Max",
    .about = "The largest of the inputs, element by element",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_POINTWISE | REF_SELECTS,
    MANY,
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute,
    .apply = apply,
    .detail = &(const arithmetic){keep_larger, NULL, 1, 1},
};

const ref_operator ref_power = {
    .name = "Pow",
    .about = "X to the power Y",
    .dtypes = REF_NUMERIC | REF_INDICES,
    .flags = REF_POINTWISE,
    .inputs = {{"X", "The base, broadcast with Y", REF_LIKE_FIRST, 0},
               {"Y", "The exponent", REF_ANY_NUMBER, 0}},
    .infer = infer,
    .conform = ref_conform_broadcast,
    .compute = compute,
    .apply = apply,
    .fit = fit_power,
    .is_later_form = truncates_power,
    .detail = &(const arithmetic){raise_to, raise_integers_to, 1, 1},
};

const ref_operator ref_prelu = {
    .name = "PRelu",
    .about = "X where it is positive, else slope * X",
    .dtypes = REF_NUMERIC,
    .flags = REF_POINTWISE,
    .inputs = {{"X", "Any shape", REF_LIKE_FIRST, 0},
               {"slope", "Broadcast to X", REF_LIKE_FIRST, REF_PARAMETER}},
    .infer = infer_prelu,
    .conform = conform_slope,
    .compute = compute,
    .apply = apply,
    .fit = fit_prelu,
    .detail = &(const arithmetic){apply_slope, apply_integer_slope, 1, 2},
};
