/* The activation functions. */
#include "ref/ops/activation.h"

#include "ref/ops/domain.h"
#include "ref/ops/mapping.h"

enum { GELU_EXACT, GELU_TANH };

static ref_result relu(const ref_context *ctx, ref_result x) {
    return ref_is_ignored(ctx, x.value) || x.value < 0 ? ref_exact(0) : x;
}

static ref_result clip(const ref_context *ctx, ref_result x, const ref_settings *given) {
    const ref_result y = ref_clamp(ctx, x, given->min, given->max);
    /* With no limit, ONNX's reference passes an infinity and its text gives the largest number.
     * Both are roundings of a value at the edge of overflow. */
    return isinf(x.value) && y.value == x.value && given->overflow > 0
               ? ref_within(copysign(given->overflow, y.value), given->overflow * 0x1p-40)
               : y;
}

static ref_result leaky_relu(const ref_context *ctx, ref_result x, const ref_settings *given) {
    return x.value > 0 ? x : ref_times(ctx, ref_exact(given->alpha), x);
}

ref_result ref_elu_of(const ref_context *ctx, ref_result x, double alpha) {
    return x.value > 0
               ? x
               : ref_times(ctx, ref_exact(alpha), ref_minus(ctx, ref_exp(ctx, x), ref_exact(1)));
}

/* A kernel may divide by 6 last, which is two more roundings of the result. */
static ref_result hard_swish(const ref_context *ctx, ref_result x) {
    const ref_result ramp = ref_plus(ctx, ref_over(ctx, x, ref_exact(6)), ref_exact(0.5));
    return ref_with_roundings(ctx, ref_times(ctx, x, ref_clamp(ctx, ramp, 0, 1)), 2);
}

static ref_result gelu(const ref_context *ctx, ref_result x, const ref_settings *given) {
    ref_result gate;
    if (given->approximate == GELU_TANH) {
        const ref_result cube = ref_times(ctx, x, ref_times(ctx, x, x));
        const ref_result inner =
            ref_plus(ctx, x, ref_times(ctx, ref_constant(ctx, 0.044715), cube));
        gate = ref_tanh_gate(ctx, ref_times(ctx, ref_constant(ctx, M_2_SQRTPI * M_SQRT1_2), inner));
    } else {
        gate = ref_erf_gate(ctx, ref_times(ctx, x, ref_constant(ctx, M_SQRT1_2)));
    }
    /* Halving x first can round a denormal. */
    return ref_times(ctx, ref_with_roundings(ctx, x, 1), gate);
}

/* alpha * exp(x) - alpha rounds the product before it cancels. */
static ref_result selu(const ref_context *ctx, ref_result x, const ref_settings *given) {
    const ref_result alpha = ref_exact(given->alpha);
    const ref_result unscaled =
        x.value > 0
            ? x
            : ref_minus(ctx, ref_with_roundings(ctx, ref_times(ctx, alpha, ref_exp(ctx, x)), 1),
                        ref_with_roundings(ctx, alpha, 1));
    return ref_times(ctx, ref_exact(given->gamma), unscaled);
}

static ref_result celu(const ref_context *ctx, ref_result x, const ref_settings *given) {
    const ref_result alpha = ref_exact(given->alpha);
    return x.value > 0
               ? x
               : ref_times(ctx, alpha,
                           ref_minus(ctx, ref_exp(ctx, ref_over(ctx, x, alpha)), ref_exact(1)));
}

/* A kernel may add beta / alpha first, as in relu6(x + 3) / 6. */
ref_result ref_hard_sigmoid_of(const ref_context *ctx, ref_result x, double alpha, double beta) {
    const ref_result ramp =
        ref_plus(ctx, ref_with_roundings(ctx, ref_times(ctx, ref_exact(alpha), x), 1),
                 ref_with_roundings(ctx, ref_exact(beta), 2));
    return ref_clamp(ctx, ramp, 0, 1);
}

/* As written it is NaN at infinity, where its limit is 1. */
ref_result ref_softsign_of(const ref_context *ctx, ref_result x) {
    if (isinf(x.value) && ref_chooses(ctx, REF_TAKES_LIMIT)) {
        return ref_exact(copysign(1, x.value));
    }
    const ref_result divisor = ref_plus(ctx, ref_exact(1), ref_exact(fabs(x.value)));
    const ref_result y = ref_over(ctx, ref_exact(x.value), divisor);
    const double least = 1 + fmax(fabs(x.value) - x.bound, 0);
    return ref_within(y.value, y.bound + x.bound / (least * least));
}

/* x times a gate that closes toward minus infinity. As written that is NaN, and its limit is 0. */
static ref_result gated(const ref_context *ctx, ref_result x, ref_result gate) {
    if (isinf(x.value) && gate.value == 0 && ref_chooses(ctx, REF_TAKES_LIMIT)) {
        return ref_exact(0);
    }
    return ref_times(ctx, x, gate);
}

static ref_result swish(const ref_context *ctx, ref_result x, const ref_settings *given) {
    return gated(
        ctx, x,
        ref_sigmoid(ctx, given->alpha == 1 ? x : ref_times(ctx, ref_exact(given->alpha), x)));
}

REF_MAPPING(map_relu, relu(ctx, x))
REF_MAPPING(map_clip, clip(ctx, x, given))
REF_MAPPING(map_leaky_relu, leaky_relu(ctx, x, given))
REF_MAPPING(map_elu, ref_elu_of(ctx, x, given->alpha))
REF_MAPPING(map_sigmoid, ref_sigmoid(ctx, x))
REF_MAPPING(map_tanh, ref_tanh(ctx, x))
REF_MAPPING(map_hard_swish, hard_swish(ctx, x))
REF_MAPPING(map_gelu, gelu(ctx, x, given))
REF_MAPPING(map_selu, selu(ctx, x, given))
REF_MAPPING(map_celu, celu(ctx, x, given))
REF_MAPPING(map_hard_sigmoid, ref_hard_sigmoid_of(ctx, x, given->alpha, given->beta))
REF_MAPPING(map_softplus, ref_softplus(ctx, x))
REF_MAPPING(map_softsign, ref_softsign_of(ctx, x))
REF_MAPPING(map_mish, gated(ctx, x, ref_tanh(ctx, ref_softplus(ctx, x))))
REF_MAPPING(map_swish, swish(ctx, x, given))

/* For functions that are 0 for nearly all negative elements. */
static void fit_rectifier(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    ref_range_cover(range, ceil(ref_range_magnitude(range) / 4));
}

/* Elements fall on both sides of each limit. Two limits set the range alone, since a wider one
 * would leave few elements between them. */
static void fit_clip(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    const double largest = ref_largest_output(problem) / 4;
    const double limits[] = {ref_float(problem, "min"), ref_float(problem, "max")};
    const bool both = -largest < limits[0] && limits[0] < limits[1] && limits[1] < largest;
    if (both) {
        *range = (ref_range){.low = limits[0], .high = limits[1], .whole = range->whole};
    }
    const double half_width = (range->high - range->low) / 2;
    const double margin = fmin(range->whole ? ceil(half_width) : half_width, largest);
    for (int i = 0; i < 2; i++) {
        if (fabs(limits[i]) < largest) {
            ref_range_cover(range, limits[i] - margin);
            ref_range_cover(range, limits[i] + margin);
        }
    }
}

static void fit_slope(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    /* No default is above 1, and released cases get their data from this. */
    const double alpha = ref_attribute_of(problem, "alpha") ? ref_float(problem, "alpha") : 1;
    ref_range_shrink(range, ref_largest_output(problem) / (1 + fabs(alpha)));
}

/* Far enough for an exponential to overflow, and no further. */
static void fit_saturating(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    ref_range_confine(range, -128, 128);
}

static void fit_selu(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    ref_range_shrink(range, ref_largest_output(problem) / (1 + fabs(ref_float(problem, "gamma"))));
}

/* Elements fall on the ramp and on both sides of it. */
static void fit_ramp(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    const double reach = (1 + fabs(ref_float(problem, "beta"))) / fabs(ref_float(problem, "alpha"));
    if (isnormal(reach)) {
        ref_range_shrink(range, 4 * reach);
    }
}

static const char *const gelu_forms[] = {"none", "tanh", NULL};
static const ref_attribute_spec min = {"min", REF_ELEMENT, "The lower limit",
                                       .fallback = {"none", true, -INFINITY}, .onnx_input = 1};
static const ref_attribute_spec max = {"max", REF_ELEMENT, "The upper limit, which wins over min",
                                       .fallback = {"none", true, INFINITY}, .onnx_input = 2};
static const ref_attribute_spec slope = {"alpha", REF_FLOAT, "The slope below 0",
                                         REF_DEFAULT(0.01)};
static const ref_attribute_spec depth = {"alpha", REF_FLOAT, "The factor below 0", REF_DEFAULT(1)};
static const ref_attribute_spec approximate = {"approximate", REF_WORD,
                                               "tanh replaces erf with a cheaper curve",
                                               REF_DEFAULT_WORD("none", gelu_forms)};

static const ref_attribute_spec selu_alpha = {"alpha", REF_FLOAT, "The factor below 0",
                                              REF_DEFAULT(1.67326319217681884765625)};
static const ref_attribute_spec selu_gamma = {"gamma", REF_FLOAT, "Scales the result",
                                              REF_DEFAULT(1.05070102214813232421875)};
static const ref_attribute_spec celu_alpha = {"alpha",
                                              REF_FLOAT,
                                              "The depth below 0",
                                              REF_DEFAULT(1),
                                              .values = REF_NONZERO,
                                              .positive_in_use = true};
static const ref_attribute_spec ramp_slope = {"alpha", REF_FLOAT, "The slope", REF_DEFAULT(0.2)};
static const ref_attribute_spec ramp_offset = {"beta", REF_FLOAT, "The value at 0",
                                               REF_DEFAULT(0.5)};
static const ref_attribute_spec steepness = {"alpha", REF_FLOAT, "Scales X inside the sigmoid",
                                             REF_DEFAULT(1)};

const ref_operator ref_relu = {
    .name = "Relu",
    .about = "max(X, 0)",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .fit = fit_rectifier,
    REF_MAPS(map_relu, REF_SELECTS),
};

const ref_operator ref_clip = {
    .name = "Clip",
    .about = "min(max(X, min), max)",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    REF_ATTRIBUTES(&min, &max),
    .fit = fit_clip,
    REF_MAPS(map_clip, REF_SELECTS),
};

const ref_operator ref_leaky_relu = {
    .name = "LeakyRelu",
    .about = "X where it is positive, else alpha * X",
    .dtypes = REF_REAL_TYPES,
    REF_ATTRIBUTES(&slope),
    .fit = fit_slope,
    REF_MAPS(map_leaky_relu, 0),
};

const ref_operator ref_elu = {
    .name = "Elu",
    .about = "X where it is positive, else alpha * (exp(X) - 1)",
    .dtypes = REF_REAL_TYPES,
    REF_ATTRIBUTES(&depth),
    REF_MAPS(map_elu, 0),
};

const ref_operator ref_logistic = {
    .name = "Sigmoid",
    .about = "1 / (1 + exp(-X))",
    .dtypes = REF_REAL_TYPES,
    .fit = fit_saturating,
    REF_MAPS(map_sigmoid, 0),
};

const ref_operator ref_hyperbolic_tangent = {
    .name = "Tanh",
    .about = "The hyperbolic tangent",
    .dtypes = REF_REAL_TYPES,
    .fit = fit_saturating,
    REF_MAPS(map_tanh, 0),
};

const ref_operator ref_hard_swish = {
    .name = "HardSwish",
    .about = "X * clip(X / 6 + 1 / 2, 0, 1)",
    .dtypes = REF_REAL_TYPES,
    .fit = fit_rectifier,
    REF_MAPS(map_hard_swish, 0),
};

const ref_operator ref_gelu = {
    .name = "Gelu",
    .about = "X * (1 + erf(X / sqrt(2))) / 2",
    .dtypes = REF_REAL_TYPES,
    REF_ATTRIBUTES(&approximate),
    .fit = fit_rectifier,
    REF_MAPS(map_gelu, 0),
};

const ref_operator ref_selu = {
    .name = "Selu",
    .about = "gamma * X where it is positive, else gamma * alpha * (exp(X) - 1)",
    .dtypes = REF_FLOATING,
    REF_ATTRIBUTES(&selu_alpha, &selu_gamma),
    .fit = fit_selu,
    REF_MAPS(map_selu, 0),
};

const ref_operator ref_celu = {
    .name = "Celu",
    .about = "X where it is positive, else alpha * (exp(X / alpha) - 1)",
    .dtypes = REF_FLOATING,
    REF_ATTRIBUTES(&celu_alpha),
    REF_MAPS(map_celu, 0),
};

const ref_operator ref_hard_sigmoid = {
    .name = "HardSigmoid",
    .about = "clip(alpha * X + beta, 0, 1)",
    .dtypes = REF_FLOATING,
    REF_ATTRIBUTES(&ramp_slope, &ramp_offset),
    .fit = fit_ramp,
    REF_MAPS(map_hard_sigmoid, 0),
};

const ref_operator ref_soft_plus = {
    .name = "Softplus",
    .about = "log(1 + exp(X))",
    .dtypes = REF_FLOATING,
    .fit = fit_saturating,
    REF_MAPS(map_softplus, 0),
};

const ref_operator ref_soft_sign = {
    .name = "Softsign",
    .about = "X / (1 + abs(X))",
    .dtypes = REF_FLOATING,
    REF_MAPS(map_softsign, 0),
};

const ref_operator ref_mish = {
    .name = "Mish",
    .about = "X * tanh(softplus(X))",
    .dtypes = REF_FLOATING,
    .fit = fit_saturating,
    REF_MAPS(map_mish, 0),
};

const ref_operator ref_swish = {
    .name = "Swish",
    .about = "X * sigmoid(alpha * X)",
    .dtypes = REF_FLOATING,
    REF_ATTRIBUTES(&steepness),
    .fit = fit_saturating,
    REF_MAPS(map_swish, 0),
};
