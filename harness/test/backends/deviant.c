/* Small kernels for dense tensors, each of which deviates in one way that can be declared.
 * If BUG is set, each also has a bug. */
#include <stdlib.h>
#include <string.h>

#include "harness/test/backends/declare.h"
#include "ref/backend.h"

typedef struct job job;
typedef void kernel(const job *self, const void *const *inputs, void *output);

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

static void hard_swish_in_f16(const job *self, const void *const *inputs, void *output) {
    const float *x = inputs[0];
    for (int64_t i = 0; i < self->count; i++) {
        const float gate = half(half(x[i] * half(self->bug ? 0.17 : 1 / 6.0)) + 0.5F);
        ((float *)output)[i] = half(x[i] * fminf(fmaxf(gate, 0), 1));
    }
}

static void matmul_in_f16(const job *self, const void *const *inputs, void *output) {
    const float *a = inputs[0];
    const float *b = inputs[1];
    const int64_t depth = self->a.shape[1];
    const int64_t width = self->b.shape[1];
    for (int64_t i = 0; i < self->count; i++) {
        float sum = 0;
        for (int64_t k = 0; k < depth - self->bug; k++) {
            sum = half(sum + half(half(a[i / width * depth + k]) * half(b[k * width + i % width])));
        }
        ((float *)output)[i] = sum;
    }
}

/* gemmlowp's way: a rounded high product, then a rounded shift. */
static void matmul_rounding_twice(const job *self, const void *const *inputs, void *output) {
    const int8_t *a = inputs[0];
    const int8_t *b = inputs[1];
    const int64_t depth = self->a.shape[1];
    const int64_t width = self->b.shape[1];
    int exponent = 0;
    const double fraction = frexp(self->multiplier, &exponent);
    for (int64_t i = 0; i < self->count; i++) {
        int32_t sum = 0;
        for (int64_t k = 0; k < depth; k++) {
            sum += (a[i / width * depth + k] - self->zero_points[0]) *
                   (b[k * width + i % width] - self->zero_points[1]);
        }
        const double shifted =
            exponent > 0 ? sum * self->multiplier : ldexp(floor(sum * fraction + 0.5), exponent);
        const double code = (self->bug ? floor(shifted) : round(shifted)) + self->zero_points[2];
        ((int8_t *)output)[i] = (int8_t)ref_round(PLUMB_QS8, code);
    }
}

/* F(4, 3) along the one spatial axis of [1, C, 4n + 2], without padding or bias. */
static void winograd(const job *self, const void *const *inputs, void *output) {
    static const float data[6][6] = {{4, 0, -5, 0, 1, 0},  {0, -4, -4, 1, 1, 0},
                                     {0, 4, -4, -1, 1, 0}, {0, -2, -1, 2, 1, 0},
                                     {0, 2, -1, -2, 1, 0}, {0, 4, 0, -5, 0, 1}};
    static const float taps[6][3] = {{6, 0, 0}, {-4, -4, -4}, {-4, 4, -4},
                                     {1, 2, 4}, {1, -2, 4},   {0, 0, 24}};
    static const float back[4][6] = {
        {1, 1, 1, 1, 1, 0}, {0, 1, -1, 2, -2, 0}, {0, 1, 1, 4, 4, 0}, {0, 1, -1, 8, -8, 1}};
    const int64_t channels = self->a.shape[1];
    const int64_t width = self->y.shape[2];
    for (int64_t i = 0; i < self->count; i++) {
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
                    u += k < 3 - (self->bug && c == 0) ? taps[point][k] / 24 * w[k] : 0;
                }
                sum += u * v;
            }
            total += back[i % 4][point] * sum;
        }
        ((float *)output)[i] = total;
    }
}

static double rough(const job *self, double value) {
    return value * (1 + (self->bug ? 400 : 90) * 0x1p-23);
}

static float flushed(const job *self, float value) {
    return fabsf(value) < (self->bug ? 0x1p-6F : 0x1p-126F) ? copysignf(0, value) : value;
}

static float larger(const job *self, float a, float b) {
    return self->bug && a < 0 && b < 0 ? 0 : fmaxf(a, b);
}

#define ELEMENTWISE(name, expression)                                                              \
    static void name(const job *self, const void *const *inputs, void *output) {                   \
        const float *a = inputs[0];                                                                \
        const float *b = inputs[1];                                                                \
        (void)b;                                                                                   \
        for (int64_t i = 0; i < self->count; i++) {                                                \
            ((float *)output)[i] = (float)(expression);                                            \
        }                                                                                          \
    }

ELEMENTWISE(rough_exp, rough(self, exp((double)a[i])))
ELEMENTWISE(rough_log, rough(self, log((double)a[i])))
ELEMENTWISE(rough_tanh, rough(self, tanh((double)a[i])))
ELEMENTWISE(rough_sigmoid, rough(self, 1 / (1 + exp(-(double)a[i]))))
ELEMENTWISE(rough_gelu, a[i] * (1 + rough(self, erf(a[i] * M_SQRT1_2))) / 2)
ELEMENTWISE(flushing_div, flushed(self, flushed(self, a[i]) / flushed(self, b[i])))
ELEMENTWISE(max_of_numbers, larger(self, a[i], b[i]))
ELEMENTWISE(min_as_x86, (a[i] < b[i]) != (self->bug && i == 0) ? a[i] : b[i])

static void overreading_neg(const job *self, const void *const *inputs, void *output) {
    const volatile float *a = inputs[0];
    for (int64_t i = 0; i < self->count; i++) {
        ((float *)output)[i] = -a[i];
    }
    (void)a[self->count + 3 + self->bug];
}

static void overwriting_abs(const job *self, const void *const *inputs, void *output) {
    for (int64_t i = 0; i <= self->count; i++) {
        ((float *)output)[i] = i < self->count ? fabsf(((const float *)inputs[0])[i]) : 0;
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
    job *self = state;
    *self = (job){.a = *problem->inputs[0],
                  .b = *problem->inputs[problem->input_count - 1],
                  .y = *problem->outputs[0],
                  .count = 1,
                  .bug = getenv("BUG")};
    for (int axis = 0; axis < self->y.rank; axis++) {
        self->count *= self->y.shape[axis];
    }
    if (self->y.scale_count > 0) {
        self->multiplier = (double)*self->a.scales * *self->b.scales / *self->y.scales;
        self->zero_points[0] = *self->a.zero_points;
        self->zero_points[1] = *self->b.zero_points;
        self->zero_points[2] = *self->y.zero_points;
    }
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++) {
        self->compute =
            strcmp(problem->op, kernels[i].op) == 0 ? kernels[i].compute : self->compute;
    }
    return self->compute ? PLUMB_OK : PLUMB_UNSUPPORTED;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    const job *self = state;
    self->compute(self, arguments->inputs, arguments->outputs[0]);
    return PLUMB_OK;
}

DECLARING_BACKEND("Deviates in declarable ways", create, configure, run, free)
