/* The elementary functions, and the ways to round. */
#include "ref/ops/domain.h"
#include "ref/ops/mapping.h"

static ref_result magnitude(ref_result x) {
    return ref_within(fabs(x.value), x.bound);
}

static ref_result negation(ref_result x) {
    return ref_within(-x.value, x.bound);
}

/* A dequantized element may round to the other side of an integer. */
static ref_result whole_part(ref_result x) {
    return ref_within(floor(x.value), floor(x.value + x.bound) - floor(x.value - x.bound));
}

/* ONNX does not say what sign NaN has. */
static ref_result sign(ref_result x) {
    return isnan(x.value) ? ref_unjudged() : ref_exact((x.value > 0) - (x.value < 0));
}

/* No rounding moves a zero, so its sign can be checked. */
static ref_result reciprocal(const ref_context *ctx, ref_result x) {
    return isinf(x.value) ? ref_exact(1 / x.value) : ref_over(ctx, ref_exact(1), x);
}

REF_MAPPING(map_exp, ref_exp(ctx, x))
REF_MAPPING(map_log, ref_log(ctx, x))
REF_MAPPING(map_sqrt, ref_sqrt(ctx, x))
REF_MAPPING(map_magnitude, magnitude(x))
REF_MAPPING(map_negation, negation(x))
REF_MAPPING(map_whole_part, whole_part(x))
REF_MAPPING(map_ceiling, ref_exact(ceil(x.value)))
REF_MAPPING(map_nearest, ref_exact(nearbyint(x.value)))
REF_MAPPING(map_sign, sign(x))
REF_MAPPING(map_reciprocal, reciprocal(ctx, x))
REF_MAPPING(map_erf, ref_erf(ctx, x))
REF_MAPPING(map_sin, ref_sin(ctx, x))
REF_MAPPING(map_cos, ref_cos(ctx, x))

static void fit_exp(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    const bool quantized = ref_format_of(problem->output.dtype)->quantized;
    const double limit = quantized ? 4 : floor(log(ref_largest_output(problem))) - 1;
    ref_range_confine(range, -limit, limit);
}

/* The smallest element must not round to 0, in 8 bits either. */
static void fit_positive(const ref_problem *problem, int input, ref_range *range) {
    ref_range_make_positive(
        range, ref_format_of(problem->inputs[input].dtype)->quantized ? 0x1p-6 : 0x1p-12);
}

/* The exact fill then has whole numbers and halves. */
static void fit_ties(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    range->levels = 32;
}

static void fit_sign(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    range->has_zeros = true;
}

static void fit_divisor(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    range->least = fmax(range->least, fmin(ref_range_magnitude(range), 1) / 1024);
}

/* As far as the angles of a long context go. Beyond, the bound soon admits any value. */
static void fit_angle(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    ref_range_shrink(range, 0x1p17);
}

const ref_operator ref_exponential = {
    .name = "Exp",
    .about = "e to the power X",
    .dtypes = REF_REAL_TYPES,
    .fit = fit_exp,
    REF_MAPS(map_exp, 0),
};

const ref_operator ref_logarithm = {
    .name = "Log",
    .about = "The natural logarithm",
    .dtypes = REF_REAL_TYPES,
    .fit = fit_positive,
    REF_MAPS(map_log, 0),
};

const ref_operator ref_square_root = {
    .name = "Sqrt",
    .about = "The square root",
    .dtypes = REF_REAL_TYPES,
    .fit = fit_positive,
    REF_MAPS(map_sqrt, 0),
};

const ref_operator ref_abs = {
    .name = "Abs",
    .about = "The magnitude of X",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    REF_MAPS(map_magnitude, REF_SIGNED_ZERO),
};

const ref_operator ref_neg = {
    .name = "Neg",
    .about = "-X",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    REF_MAPS(map_negation, REF_SIGNED_ZERO),
};

const ref_operator ref_floor = {
    .name = "Floor",
    .about = "The largest integer that is at most X",
    .dtypes = REF_REAL_TYPES,
    REF_MAPS(map_whole_part, REF_SIGNED_ZERO),
};

const ref_operator ref_ceil = {
    .name = "Ceil",
    .about = "The smallest integer that is at least X",
    .dtypes = REF_FLOATING,
    .fit = fit_ties,
    REF_MAPS(map_ceiling, REF_SIGNED_ZERO),
};

const ref_operator ref_nearest_integer = {
    .name = "Round",
    .about = "The nearest integer, with ties to even",
    .dtypes = REF_FLOATING,
    .fit = fit_ties,
    REF_MAPS(map_nearest, REF_SIGNED_ZERO),
};

const ref_operator ref_sign = {
    .name = "Sign",
    .about = "1 above 0, -1 below, and else 0",
    .dtypes = REF_FLOATING | REF_ALL_INTEGERS,
    .fit = fit_sign,
    REF_MAPS(map_sign, 0),
};

const ref_operator ref_reciprocal = {
    .name = "Reciprocal",
    .about = "1 / X",
    .dtypes = REF_FLOATING,
    .fit = fit_divisor,
    REF_MAPS(map_reciprocal, REF_SIGNED_ZERO),
};

const ref_operator ref_error_function = {
    .name = "Erf",
    .about = "The error function",
    .dtypes = REF_FLOATING,
    REF_MAPS(map_erf, 0),
};

const ref_operator ref_sine = {
    .name = "Sin",
    .about = "The sine",
    .dtypes = REF_FLOATING,
    .fit = fit_angle,
    REF_MAPS(map_sin, REF_PERIODIC),
};

const ref_operator ref_cosine = {
    .name = "Cos",
    .about = "The cosine",
    .dtypes = REF_FLOATING,
    .fit = fit_angle,
    REF_MAPS(map_cos, REF_PERIODIC),
};
