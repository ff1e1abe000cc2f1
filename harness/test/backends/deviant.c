/* Small kernels for dense tensors, each of which deviates in one way that can be declared.
 * If BUG is set, each also has a bug. */
#include <stdlib.h>
#include <string.h>

#include "harness/test/backends/declare.h"
#include "ref/backend.h"

typedef struct job job;
typedef void kernel(const job *it, const void *const *inputs, void *output);

struct job {
    kernel *compute;
    plumb_tensor a, b, y;
    int64_t count; /* Of the output. */
    double multiplier;
    int32_t zero_points[3];
    bool bug;
};

static float half(double value) {
    return (float)ref_round(PLUMB_F16, value);
}

static void hard_swish_in_f16(const job *it, const void *const *inputs, void *output) {
    const float *x = inputs[0];
    for (int64_t i = 0; i < it->count; i++) {
        const float gate = half(half(x[i] * half(it->bug ? 0.17 : 1 / 6.0)) + 0.5F);
        ((float *)output)[i] = half(x[i] * fminf(fmaxf(gate, 0), 1));
    }
}

static void matmul_in_f16(const job *it, const void *const *inputs, void *output) {
    const float *a = inputs[0];
    const float *b = inputs[1];
    const int64_t depth = it->a.shape[1];
    const int64_t width = it->b.shape[1];
    for (int64_t i = 0; i < it->count; i++) {
        float sum = 0;
        for (int64_t k = 0; k < depth - it->bug; k++) {
            sum = half(sum + half(half(a[i / width * depth + k]) * half(b[k * width + i % width])));
        }
        ((float *)output)[i] = sum;
    }
}

/* gemmlowp's way: a rounded high product, then a rounded shift. */
static void matmul_rounding_twice(const job *it, const void *const *inputs, void *output) {
    const int8_t *a = inputs[0];
    const int8_t *b = inputs[1];
    const int64_t depth = it->a.shape[1];
    const int64_t width = it->b.shape[1];
    int exponent = 0;
    const double fraction = frexp(it->multiplier, &exponent);
    for (int64_t i = 0; i < it->count; i++) {
        int32_t sum = 0;
        for (int64_t k = 0; k < depth; k++) {
            sum += (a[i / width * depth + k] - it->zero_points[0]) *
                   (b[k * width + i % width] - it->zero_points[1]);
        }
        const double shifted =
            exponent > 0 ? sum * it->multiplier : ldexp(floor(sum * fraction + 0.5), exponent);
        const double code = (it->bug ? floor(shifted) : round(shifted)) + it->zero_points[2];
        ((int8_t *)output)[i] = (int8_t)ref_round(PLUMB_QS8, code);
    }
}

/* F(4, 3) along the one spatial axis of [1, C, 4n + 2], without padding or bias. */
static void winograd(const job *it, const void *const *inputs, void *output) {
    static const float data[6][6] = {{4, 0, -5, 0, 1, 0},  {0, -4, -4, 1, 1, 0},
                                     {0, 4, -4, -1, 1, 0}, {0, -2, -1, 2, 1, 0},
                                     {0, 2, -1, -2, 1, 0}, {0, 4, 0, -5, 0, 1}};
    static const float taps[6][3] = {{6, 0, 0}, {-4, -4, -4}, {-4, 4, -4},
                                     {1, 2, 4}, {1, -2, 4},   {0, 0, 24}};
    static const float back[4][6] = {
        {1, 1, 1, 1, 1, 0}, {0, 1, -1, 2, -2, 0}, {0, 1, 1, 4, 4, 0}, {0, 1, -1, 8, -8, 1}};
    const int64_t channels = it->a.shape[1];
    const int64_t width = it->y.shape[2];
    for (int64_t i = 0; i < it->count; i++) {
        float total = 0;
        for (int point = 0; point < 6; point++) {
            float sum = 0;
            for (int64_t c = 0; c < channels; c++) {
                const float *x = (const float *)inputs[0] + c * (width + 2) + i % width / 4 * 4;
                const float *w = (const float *)inputs[1] + (i / width * channels + c) * 3;
                float v = 0;
                float u = 0;
                for (int k = 0; k < 6; k++) {
                    v += data[point][k] * x[k];
                    u += k < 3 - (it->bug && c == 0) ? taps[point][k] / 24 * w[k] : 0;
                }
                sum += u * v;
            }
            total += back[i % 4][point] * sum;
        }
        ((float *)output)[i] = total;
    }
}

static double rough(const job *it, double value) {
    return value * (1 + (it->bug ? 400 : 90) * 0x1p-23);
}

static float flushed(const job *it, float value) {
    return fabsf(value) < (it->bug ? 0x1p-6F : 0x1p-126F) ? copysignf(0, value) : value;
}

static float larger(const job *it, float a, float b) {
    return it->bug && a < 0 && b < 0 ? 0 : fmaxf(a, b);
}

#define ELEMENTWISE(name, expression)                                                              \
    static void name(const job *it, const void *const *inputs, void *output) {                     \
        const float *a = inputs[0];                                                                \
        const float *b = inputs[1];                                                                \
        (void)b;                                                                                   \
        for (int64_t i = 0; i < it->count; i++) {                                                  \
            ((float *)output)[i] = (float)(expression);                                            \
        }                                                                                          \
    }

ELEMENTWISE(rough_exp, rough(it, exp((double)a[i])))
ELEMENTWISE(rough_log, rough(it, log((double)a[i])))
ELEMENTWISE(rough_tanh, rough(it, tanh((double)a[i])))
ELEMENTWISE(rough_sigmoid, rough(it, 1 / (1 + exp(-(double)a[i]))))
ELEMENTWISE(rough_gelu, a[i] * (1 + rough(it, erf(a[i] * M_SQRT1_2))) / 2)
ELEMENTWISE(flushing_div, flushed(it, flushed(it, a[i]) / flushed(it, b[i])))
ELEMENTWISE(max_of_numbers, larger(it, a[i], b[i]))
ELEMENTWISE(min_as_x86, (a[i] < b[i]) != (it->bug && i == 0) ? a[i] : b[i])

static void overreading_neg(const job *it, const void *const *inputs, void *output) {
    const volatile float *a = inputs[0];
    for (int64_t i = 0; i < it->count; i++) {
        ((float *)output)[i] = -a[i];
    }
    (void)a[it->count + 3 + it->bug];
}

static void overwriting_abs(const job *it, const void *const *inputs, void *output) {
    for (int64_t i = 0; i <= it->count; i++) {
        ((float *)output)[i] = i < it->count ? fabsf(((const float *)inputs[0])[i]) : 0;
    }
}

static const struct {
    const char *op;
    kernel *compute;
} kernels[] = {{"MatMul", matmul_in_f16},  {"Gemm", matmul_rounding_twice},
               {"Conv", winograd},         {"Exp", rough_exp},
               {"Log", rough_log},         {"Tanh", rough_tanh},
               {"Sigmoid", rough_sigmoid}, {"Gelu", rough_gelu},
               {"Div", flushing_div},      {"Max", max_of_numbers},
               {"Min", min_as_x86},        {"Neg", overreading_neg},
               {"Abs", overwriting_abs},   {"HardSwish", hard_swish_in_f16}};

static void *create(void) {
    return calloc(1, sizeof(job));
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    (void)plan, (void)message;
    job *it = state;
    *it = (job){.a = *problem->inputs[0],
                .b = *problem->inputs[problem->input_count - 1],
                .y = *problem->outputs[0],
                .count = 1,
                .bug = getenv("BUG")};
    for (int axis = 0; axis < it->y.rank; axis++) {
        it->count *= it->y.shape[axis];
    }
    if (it->y.scale_count > 0) {
        it->multiplier = (double)*it->a.scales * *it->b.scales / *it->y.scales;
        it->zero_points[0] = *it->a.zero_points;
        it->zero_points[1] = *it->b.zero_points;
        it->zero_points[2] = *it->y.zero_points;
    }
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++) {
        it->compute = strcmp(problem->op, kernels[i].op) == 0 ? kernels[i].compute : it->compute;
    }
    return it->compute ? PLUMB_OK : PLUMB_UNSUPPORTED;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    const job *it = state;
    it->compute(it, arguments->inputs, arguments->outputs[0]);
    return PLUMB_OK;
}

DECLARING_BACKEND("Deviates in declarable ways", create, configure, run, free)
