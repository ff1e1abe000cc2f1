/* Operators that map each element by itself. */
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

enum { GELU_EXACT, GELU_TANH };

/* The attributes, read once for a block. */
typedef struct {
    double alpha, min, max;
    double overflow; /* The least magnitude that rounds to an infinite output, if any does. */
    int64_t approximate;
} settings;

typedef struct {
    void (*map)(const ref_context *ctx, const ref_elements *all, const settings *given,
                ref_result *restrict results);
} mapping;

static ref_result relu(const ref_context *ctx, ref_result x) {
    return ref_is_ignored(ctx, x.value) || x.value < 0 ? ref_exact(0) : x;
}

static ref_result clip(const ref_context *ctx, ref_result x, const settings *given) {
    const ref_result y = ref_clamp(ctx, x, given->min, given->max);
    /* With no limit, ONNX's reference passes an infinity and its text gives the largest number.
     * Both are roundings of a value at the edge of overflow. */
    return isinf(x.value) && y.value == x.value && given->overflow > 0
               ? ref_within(copysign(given->overflow, y.value), given->overflow * 0x1p-40)
               : y;
}

static ref_result leaky_relu(const ref_context *ctx, ref_result x, const settings *given) {
    return x.value > 0 ? x : ref_times(ctx, ref_exact(given->alpha), x);
}

static ref_result elu(const ref_context *ctx, ref_result x, const settings *given) {
    return x.value > 0 ? x
                       : ref_times(ctx, ref_exact(given->alpha),
                                   ref_minus(ctx, ref_exp(ctx, x), ref_exact(1)));
}

/* A kernel may divide by 6 last, which is two more roundings of the result. */
static ref_result hard_swish(const ref_context *ctx, ref_result x) {
    const ref_result ramp = ref_plus(ctx, ref_over(ctx, x, ref_exact(6)), ref_exact(0.5));
    return ref_with_roundings(ctx, ref_times(ctx, x, ref_clamp(ctx, ramp, 0, 1)), 2);
}

static ref_result gelu(const ref_context *ctx, ref_result x, const settings *given) {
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

/* Each function gets a loop of its own: a call for each element would cost more than most do. */
#define MAPPING(name, function_of_x)                                                               \
    static void name(const ref_context *ctx, const ref_elements *all, const settings *given,       \
                     ref_result *restrict results) {                                               \
        (void)ctx, (void)given;                                                                    \
        for (int64_t i = 0; i < all->count; i++) {                                                 \
            const ref_result x = ref_element(all->values[i], all->error);                          \
            ref_put(&results[i], function_of_x);                                                   \
        }                                                                                          \
    }

MAPPING(map_relu, relu(ctx, x))
MAPPING(map_clip, clip(ctx, x, given))
MAPPING(map_leaky_relu, leaky_relu(ctx, x, given))
MAPPING(map_elu, elu(ctx, x, given))
MAPPING(map_sigmoid, ref_sigmoid(ctx, x))
MAPPING(map_tanh, ref_tanh(ctx, x))
MAPPING(map_hard_swish, hard_swish(ctx, x))
MAPPING(map_gelu, gelu(ctx, x, given))
MAPPING(map_exp, ref_exp(ctx, x))
MAPPING(map_log, ref_log(ctx, x))
MAPPING(map_sqrt, ref_sqrt(ctx, x))
MAPPING(map_magnitude, magnitude(x))
MAPPING(map_negation, negation(x))
MAPPING(map_whole_part, whole_part(x))

/* The least magnitude that rounds to infinity. 0 for a type that has none. */
static double overflow_threshold(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return format->floating ? format->highest + ref_half_step(dtype, format->highest) : 0;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const mapping *how = problem->op->detail;
    const settings given = {
        .alpha = ref_float(problem, "alpha"),
        .min = ref_float(problem, "min"),
        .max = ref_float(problem, "max"),
        .overflow = overflow_threshold(problem->output.dtype),
        .approximate = ref_int(problem, "approximate"),
    };
    double *values = ref_block_values(ctx, &problem->inputs[0], block);
    if (!values) {
        return false;
    }
    const ref_elements all = {values, ref_box_count(block),
                              ref_conversion_error(&problem->inputs[0])};
    how->map(ctx, &all, &given, results);
    free(values);
    return true;
}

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

#define REAL_TYPES (REF_FLOATING | REF_QUANTIZED)
#define ATTRIBUTES(...) .attributes = ((const ref_attribute_spec *const[]){__VA_ARGS__, NULL})
#define MAPS(...)                                                                                  \
    .inputs = {{"X", "Any shape", REF_LIKE_FIRST, 0}}, .infer = ref_infer_same_shape,              \
    .compute = compute, .detail = (&(const mapping){__VA_ARGS__})

const ref_operator ref_relu = {
    .name = "Relu",
    .about = "max(X, 0)",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_SELECTS,
    .fit = fit_rectifier,
    MAPS(.map = map_relu),
};

const ref_operator ref_clip = {
    .name = "Clip",
    .about = "min(max(X, min), max)",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_SELECTS,
    ATTRIBUTES(&min, &max),
    .fit = fit_clip,
    MAPS(.map = map_clip),
};

const ref_operator ref_leaky_relu = {
    .name = "LeakyRelu",
    .about = "X where it is positive, else alpha * X",
    .dtypes = REAL_TYPES,
    ATTRIBUTES(&slope),
    .fit = fit_slope,
    MAPS(.map = map_leaky_relu),
};

const ref_operator ref_elu = {
    .name = "Elu",
    .about = "X where it is positive, else alpha * (exp(X) - 1)",
    .dtypes = REAL_TYPES,
    ATTRIBUTES(&depth),
    MAPS(.map = map_elu),
};

const ref_operator ref_logistic = {
    .name = "Sigmoid",
    .about = "1 / (1 + exp(-X))",
    .dtypes = REAL_TYPES,
    .fit = fit_saturating,
    MAPS(.map = map_sigmoid),
};

const ref_operator ref_hyperbolic_tangent = {
    .name = "Tanh",
    .about = "The hyperbolic tangent",
    .dtypes = REAL_TYPES,
    .fit = fit_saturating,
    MAPS(.map = map_tanh),
};

const ref_operator ref_hard_swish = {
    .name = "HardSwish",
    .about = "X * clip(X / 6 + 1 / 2, 0, 1)",
    .dtypes = REAL_TYPES,
    .fit = fit_rectifier,
    MAPS(.map = map_hard_swish),
};

const ref_operator ref_gelu = {
    .name = "Gelu",
    .about = "X * (1 + erf(X / sqrt(2))) / 2",
    .dtypes = REAL_TYPES,
    ATTRIBUTES(&approximate),
    .fit = fit_rectifier,
    MAPS(.map = map_gelu),
};

const ref_operator ref_exponential = {
    .name = "Exp",
    .about = "e to the power X",
    .dtypes = REAL_TYPES,
    .fit = fit_exp,
    MAPS(.map = map_exp),
};

const ref_operator ref_logarithm = {
    .name = "Log",
    .about = "The natural logarithm",
    .dtypes = REAL_TYPES,
    .fit = fit_positive,
    MAPS(.map = map_log),
};

const ref_operator ref_square_root = {
    .name = "Sqrt",
    .about = "The square root",
    .dtypes = REAL_TYPES,
    .fit = fit_positive,
    MAPS(.map = map_sqrt),
};

const ref_operator ref_abs = {
    .name = "Abs",
    .about = "The magnitude of X",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_SIGNED_ZERO,
    MAPS(.map = map_magnitude),
};

const ref_operator ref_neg = {
    .name = "Neg",
    .about = "-X",
    .dtypes = REF_NUMERIC | REF_ALL_INTEGERS,
    .flags = REF_SIGNED_ZERO,
    MAPS(.map = map_negation),
};

const ref_operator ref_floor = {
    .name = "Floor",
    .about = "The largest integer that is at most X",
    .dtypes = REAL_TYPES,
    .flags = REF_SIGNED_ZERO,
    MAPS(.map = map_whole_part),
};
