/* Operators in the forms in which f32 kernels are commonly written. FORM names one, for dense
 * tensors with their groups along the last axis; without it, this is the oracle. If SCALE is set,
 * every output is then multiplied by it. With WRONG_FROM and WRONG_TO, a run fails if its last
 * input has a value in that range. */
#include "ref/backend.h"

#define BACKEND_FEATURES REF_BACKEND_FEATURES
#include "harness/test/backends/declare.h"

#define LANES 8

typedef struct {
    const float *x, *w;
    float *y;
    int64_t count; /* Of x. */
    int64_t width; /* Of y. */
} row;

typedef struct {
    float count, mean, squares;
} moments;

static float to_bf16(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = isnan(value) ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1);
    bits &= 0xffff0000;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

#define PRODUCT(name, step)                                                                        \
    static void name(row at) {                                                                     \
        for (int64_t n = 0; n < at.width; n++) {                                                   \
            float sum = 0;                                                                         \
            for (int64_t k = 0; k < at.count; k++) {                                               \
                const float a = at.x[k];                                                           \
                const float b = at.w[k * at.width + n];                                            \
                sum = (step);                                                                      \
            }                                                                                      \
            at.y[n] = sum;                                                                         \
        }                                                                                          \
    }

PRODUCT(plain_product, sum + a * b)
PRODUCT(sparse_product, a == 0 || b == 0 ? sum : sum + a * b)
PRODUCT(bf16_operands, sum + to_bf16(a) * to_bf16(b))
PRODUCT(bf16_weights_but_the_tail, sum + a * (n < at.width / 4 * 4 ? to_bf16(b) : b))
PRODUCT(bf16_operands_less_a_term, k == 1 && n == 0 ? sum : sum + to_bf16(a) * to_bf16(b))
PRODUCT(bf16_accumulator, to_bf16(sum + to_bf16(to_bf16(a) * to_bf16(b))))
PRODUCT(less_a_term, k == 1 && n == 0 ? sum : sum + a * b)
PRODUCT(quarter_folded, sum + a / 4 * b)
PRODUCT(fourfold_folded, sum + a * (b * 4))
PRODUCT(saturating, fminf(sum + a * b, 0x1p127F))

/* One axis of a bilinear Resize, which blends whatever its scale is. */
static void blend_by_extents(row at) {
    for (int64_t i = 0; i < at.width; i++) {
        const float point = fmaxf(((float)i + 0.5F) * (float)at.count / (float)at.width - 0.5F, 0);
        const int64_t left = (int64_t)point;
        const float weight = point - (float)left;
        at.y[i] = at.x[left] * (1 - weight) + at.x[ref_min(left + 1, at.count - 1)] * weight;
    }
}

/* Only the range of f16, with its denormals flushed. */
static void mean_in_half_range(row at) {
    float sum = 0;
    for (int64_t i = 0; i < at.count; i++) {
        sum = sum + at.x[i] > 65504 ? INFINITY : sum + at.x[i];
    }
    const float reciprocal = 1 / (float)at.count;
    at.y[0] = sum * (reciprocal < 0x1p-14F ? 0 : reciprocal);
}

static void softmax_by_exp2(row at) {
    float largest = -INFINITY;
    float sum = 0;
    for (int64_t i = 0; i < at.count; i++) {
        largest = fmaxf(largest, at.x[i]);
    }
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = exp2f(at.x[i] * (float)M_LOG2E - largest * (float)M_LOG2E);
        sum += at.y[i];
    }
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] /= sum;
    }
}

#define ELEMENTWISE(name, function_of_x)                                                           \
    static void name(row at) {                                                                     \
        for (int64_t i = 0; i < at.count; i++) {                                                   \
            const float x = at.x[i];                                                               \
            at.y[i] = (function_of_x);                                                             \
        }                                                                                          \
    }

ELEMENTWISE(sigmoid_by_exp, 1 / (1 + expf(-x)))
ELEMENTWISE(sigmoid_by_tanh, 0.5F + 0.5F * tanhf(0.5F * x))
ELEMENTWISE(relu_comparing_flushed, x <= -0x1p-126F ? 0 : x)
ELEMENTWISE(relu_comparing_coarsely, x <= -0x1p-125F ? 0 : x)
ELEMENTWISE(tanh_by_exp, 1 - 2 / (expf(2 * x) + 1))
ELEMENTWISE(gelu_by_erf, 0.5F * x * (1 + erff(x * (float)M_SQRT1_2)))
ELEMENTWISE(gelu_by_erfc, 0.5F * x * erfcf(-x * (float)M_SQRT1_2))
ELEMENTWISE(gelu_by_tanh, 0.5F * x * (1 + tanhf(0.7978845608F * (x + 0.044715F * x * x * x))))
ELEMENTWISE(gelu_by_sigmoid, x / (1 + expf(-1.5957691216F * (x + 0.044715F * x * x * x))))

static void standardize(row at, float mean, float variance) {
    const float factor = 1 / sqrtf(variance + 1e-5F);
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = at.x[i] * (factor * at.w[i]) - mean * (factor * at.w[i]);
    }
}

static void two_passes(row at) {
    float sum = 0;
    float squares = 0;
    for (int64_t i = 0; i < at.count; i++) {
        sum += at.x[i];
    }
    const float mean = sum / (float)at.count;
    for (int64_t i = 0; i < at.count; i++) {
        squares += (at.x[i] - mean) * (at.x[i] - mean);
    }
    standardize(at, mean, squares / (float)at.count);
}

static moments merged(moments a, moments b) {
    const float count = a.count + b.count;
    const float step = b.mean - a.mean;
    return (moments){count, a.mean + step * b.count / count,
                     a.squares + b.squares + step * step * a.count * b.count / count};
}

static moments welford_over(row at, int64_t first, int64_t step) {
    moments so_far = {0};
    for (int64_t i = first; i < at.count; i += step) {
        const float deviation = at.x[i] - so_far.mean;
        so_far.mean += deviation / ++so_far.count;
        so_far.squares += deviation * (at.x[i] - so_far.mean);
    }
    return so_far;
}

static void welford(row at) {
    const moments all = welford_over(at, 0, 1);
    standardize(at, all.mean, all.squares / all.count);
}

static void welford_in_lanes(row at) {
    moments all = welford_over(at, 0, LANES);
    for (int lane = 1; lane < LANES; lane++) {
        all = merged(all, welford_over(at, lane, LANES));
    }
    standardize(at, all.mean, all.squares / all.count);
}

/* With the best sums that f32 can hold. */
static void one_pass(row at) {
    double sum = 0;
    double squares = 0;
    for (int64_t i = 0; i < at.count; i++) {
        sum += at.x[i];
        squares += (double)at.x[i] * at.x[i];
    }
    const float mean = (float)(sum / (double)at.count);
    standardize(at, mean, (float)(squares / (double)at.count) - mean * mean);
}

#define FORM(name)                                                                                 \
    { #name, name }
static const struct {
    const char *name;
    void (*compute)(row at);
} forms[] = {FORM(plain_product),
             FORM(sparse_product),
             FORM(relu_comparing_flushed),
             FORM(relu_comparing_coarsely),
             FORM(bf16_operands),
             FORM(bf16_weights_but_the_tail),
             FORM(bf16_operands_less_a_term),
             FORM(bf16_accumulator),
             FORM(less_a_term),
             FORM(quarter_folded),
             FORM(fourfold_folded),
             FORM(saturating),
             FORM(softmax_by_exp2),
             FORM(sigmoid_by_exp),
             FORM(sigmoid_by_tanh),
             FORM(tanh_by_exp),
             FORM(gelu_by_erf),
             FORM(gelu_by_erfc),
             FORM(gelu_by_tanh),
             FORM(gelu_by_sigmoid),
             FORM(blend_by_extents),
             FORM(mean_in_half_range),
             FORM(two_passes),
             FORM(welford),
             FORM(welford_in_lanes),
             FORM(one_pass)};

static bool run_form(const char *name, const ref_problem *problem,
                     const plumb_arguments *arguments) {
    const ref_view *x = &problem->inputs[0];
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (strcmp(forms[i].name, name) != 0) {
            continue;
        }
        row at = {arguments->inputs[0], arguments->inputs[problem->input_count > 1],
                  arguments->outputs[0], x->shape[x->rank - 1], problem->output.shape[x->rank - 1]};
        for (int64_t left = ref_view_count(x) / at.count; left > 0; left--) {
            forms[i].compute(at);
            at.x += at.count;
            at.y += at.width;
        }
        return true;
    }
    return false;
}

static void scale_output(const ref_view *y, double factor) {
    const ref_box whole = ref_view_box(y);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        const double zero = y->scale_count ? y->zero_points[ref_view_scale_number(y, index)] : 0;
        double value;
        ref_load(y->dtype, ref_view_address(y, index), 0, 1, &value, 1);
        /* An exact 0 keeps its sign. */
        value = ref_round(y->dtype, value == zero ? value : (value - zero) * factor + zero);
        ref_store(y->dtype, &value, 1, 1, ref_view_address(y, index), 0);
    }
}

static bool holds_between(const ref_view *x, double low, double high) {
    const ref_box whole = ref_view_box(x);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        const double value = ref_view_at(x, index);
        if (isnan(low) ? isnan(value)
                       : value >= low && value <= high && (low != 0 || signbit(value))) {
            return true;
        }
    }
    return false;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    return problem->region ? PLUMB_UNSUPPORTED
                           : ref_backend_configure(state, problem, plan, message);
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    const char *form = getenv("FORM");
    const char *scale = getenv("SCALE");
    if (form ? !run_form(form, ref_backend_problem(state), arguments)
             : ref_backend_run(state, arguments, message) != PLUMB_OK) {
        return PLUMB_FAILED;
    }
    const ref_problem *problem = ref_backend_problem(state);
    const char *low = getenv("WRONG_FROM");
    const char *high = getenv("WRONG_TO");
    if (low && high &&
        holds_between(&problem->inputs[problem->input_count - 1], strtod(low, NULL),
                      strtod(high, NULL))) {
        return PLUMB_FAILED;
    }
    if (scale) {
        ref_view y = problem->output;
        y.base = arguments->outputs[0];
        scale_output(&y, strtod(scale, NULL));
    }
    return PLUMB_OK;
}

DECLARING_BACKEND("Common forms of operators", ref_backend_create, configure, run,
                  ref_backend_destroy)
