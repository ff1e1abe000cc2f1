/* Plain f32 kernels for the operators that sum, written without the oracle. The thread count
 * chooses a row of `methods`, so that one run tries them all on the same data.
 *
 * Tensors are dense and NCHW. Windows are 2-D, with no padding or strides; products are of
 * matrices; reductions are over the last axis. */
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

#define LANES 8
#define F16_BITS 11
#define BF16_BITS 8

typedef enum { FORWARD, BACKWARD, PAIRWISE, IN_LANES } order;
typedef enum { NOTHING, FIRST_INPUT, SECOND_INPUT, PRODUCTS, ACCUMULATOR } narrowed;

typedef struct {
    order order;
    bool fused;
    bool scales_terms; /* A mean multiplies each term by 1/n, instead of dividing the total. */
    narrowed loses;
    int bits;
} method;

/* test_sums.py names these rows. */
static const method methods[] = {
    {.order = FORWARD},
    {.order = BACKWARD},
    {.order = PAIRWISE},
    {.order = IN_LANES},
    {.order = FORWARD, .fused = true},
    {.order = BACKWARD, .fused = true},
    {.order = PAIRWISE, .fused = true},
    {.order = IN_LANES, .fused = true},
    {.order = FORWARD, .scales_terms = true},
    {.order = BACKWARD, .fused = true, .scales_terms = true},
    /* Pairwise sums lose the least, so these are the hardest to tell from right ones. */
    {.order = PAIRWISE, .loses = FIRST_INPUT, .bits = F16_BITS},
    {.order = PAIRWISE, .loses = SECOND_INPUT, .bits = F16_BITS},
    {.order = PAIRWISE, .loses = PRODUCTS, .bits = F16_BITS},
    {.order = PAIRWISE, .loses = ACCUMULATOR, .bits = F16_BITS},
    {.order = PAIRWISE, .loses = FIRST_INPUT, .bits = BF16_BITS},
    {.order = PAIRWISE, .loses = SECOND_INPUT, .bits = BF16_BITS},
    {.order = PAIRWISE, .loses = PRODUCTS, .bits = BF16_BITS},
    {.order = PAIRWISE, .loses = ACCUMULATOR, .bits = BF16_BITS},
};

typedef enum { CONV, GEMM, MATMUL, POOL, SUM, MEAN, SQUARES, NORM, OPERATOR_COUNT } operation;
static const char *const names[] = {"Conv",      "Gemm",       "MatMul",          "AveragePool",
                                    "ReduceSum", "ReduceMean", "ReduceSumSquare", "ReduceL2"};

typedef struct {
    const method *how;
    operation op;
    plumb_tensor x, y;
    int64_t terms, outputs;
    float alpha, beta;
} job;

/* The factors of one output's terms. */
typedef struct {
    const method *how;
    float *a, *b;
} factors;

/* Drops bits of the significand but keeps the range, so that no overflow gives the loss away. */
static float narrow(const method *how, narrowed place, float value) {
    if (how->loses != place) {
        return value;
    }
    const float spread = value * (float)((1 << (24 - how->bits)) + 1);
    return spread - (spread - value);
}

static float add(const method *how, float a, float b) {
    return narrow(how, ACCUMULATOR, a + b);
}

static float add_term(const factors *f, float sum, int64_t k) {
    const float a = narrow(f->how, FIRST_INPUT, f->a[k]);
    const float b = narrow(f->how, SECOND_INPUT, f->b[k]);
    return f->how->fused ? fmaf(a, b, sum) : add(f->how, sum, narrow(f->how, PRODUCTS, a * b));
}

static float sum_by_steps(const factors *f, float sum, int64_t first, int64_t step, int64_t end) {
    for (int64_t k = first; k >= 0 && k < end; k += step) {
        sum = add_term(f, sum, k);
    }
    return sum;
}

static float sum_pairwise(const factors *f, int64_t first, int64_t end) {
    const int64_t middle = (first + end) / 2;
    return end - first <= 2
               ? sum_by_steps(f, 0, first, 1, end)
               : add(f->how, sum_pairwise(f, first, middle), sum_pairwise(f, middle, end));
}

static float sum_onto(const factors *f, float start, int64_t count) {
    switch (f->how->order) {
    case FORWARD:
        return sum_by_steps(f, start, 0, 1, count);
    case BACKWARD:
        return add(f->how, sum_by_steps(f, 0, count - 1, -1, count), start);
    case PAIRWISE:
        return add(f->how, sum_pairwise(f, 0, count), start);
    case IN_LANES:
        break;
    }
    for (int lane = 0; lane < LANES; lane++) {
        start = add(f->how, start, sum_by_steps(f, 0, lane, LANES, count));
    }
    return start;
}

/* Term k of output i, in the first input. A window's size follows from the two shapes. */
static int64_t source_of(const job *self, int64_t i, int64_t k) {
    const int64_t *x = self->x.shape;
    const int64_t *y = self->y.shape;
    if (self->op != CONV && self->op != POOL) {
        return (self->op == GEMM || self->op == MATMUL ? i / y[1] : i) * self->terms + k;
    }
    const int64_t height = x[2] - y[2] + 1;
    const int64_t width = x[3] - y[3] + 1;
    const int64_t plane = i / (y[2] * y[3]);
    const int64_t channel = self->op == POOL ? plane : plane / y[1] * x[1] + k / (height * width);
    return (channel * x[2] + i / y[3] % y[2] + k / width % height) * x[3] + i % y[3] + k % width;
}

static float compute(const job *self, const float *const *inputs, const factors *f, int64_t i) {
    const int64_t *y = self->y.shape;
    const bool is_mean = self->op == POOL || self->op == MEAN;
    const int64_t channel = self->op == CONV     ? i / (y[2] * y[3]) % y[1]
                            : self->op <= MATMUL ? i % y[1]
                                                 : 0;
    const float weight = is_mean && self->how->scales_terms ? 1 / (float)self->terms : 1;
    for (int64_t k = 0; k < self->terms; k++) {
        f->a[k] = inputs[0][source_of(self, i, k)];
        f->b[k] = self->op == CONV      ? inputs[1][channel * self->terms + k]
                  : self->op <= MATMUL  ? inputs[1][k * y[1] + channel]
                  : self->op >= SQUARES ? f->a[k]
                                        : weight;
    }
    if (self->op == GEMM) {
        return self->alpha * sum_onto(f, 0, self->terms) + self->beta * inputs[2][channel];
    }
    const float sum = sum_onto(f, self->op == CONV ? inputs[2][channel] : 0, self->terms);
    if (is_mean && !self->how->scales_terms) {
        return sum / (float)self->terms;
    }
    return self->op == NORM ? sqrtf(sum) : sum;
}

static float attribute(const plumb_problem *problem, const char *name) {
    for (int i = 0; i < problem->attribute_count; i++) {
        if (strcmp(problem->attributes[i]->name, name) == 0) {
            return (float)*problem->attributes[i]->floats;
        }
    }
    return 1;
}

static void *create(void) {
    return calloc(1, sizeof(job));
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    (void)message;
    job self = {.x = *problem->inputs[0], .y = *problem->outputs[0], .outputs = 1};
    while (self.op < OPERATOR_COUNT && strcmp(names[self.op], problem->op) != 0) {
        self.op++;
    }
    if (self.op == OPERATOR_COUNT || (size_t)problem->threads > sizeof methods / sizeof *methods) {
        return PLUMB_UNSUPPORTED;
    }
    self.how = &methods[problem->threads - 1];
    self.alpha = attribute(problem, "alpha");
    self.beta = attribute(problem, "beta");
    self.terms = self.x.shape[self.x.rank - 1];
    if (self.op == CONV || self.op == POOL) {
        self.terms = (self.op == CONV ? self.x.shape[1] : 1) *
                     (self.x.shape[2] - self.y.shape[2] + 1) *
                     (self.x.shape[3] - self.y.shape[3] + 1);
    }
    for (int axis = 0; axis < self.y.rank; axis++) {
        self.outputs *= self.y.shape[axis];
    }
    plan->workspace_bytes = 2 * self.terms * sizeof(float);
    *(job *)state = self;
    return PLUMB_OK;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    const job *self = state;
    float *scratch = arguments->workspace;
    const factors f = {self->how, scratch, scratch + self->terms};
    for (int64_t i = 0; i < self->outputs; i++) {
        ((float *)arguments->outputs[0])[i] =
            compute(self, (const float *const *)arguments->inputs, &f, i);
    }
    return PLUMB_OK;
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_backend backend = {.size = sizeof backend,
                                          .interface_version = PLUMB_INTERFACE_VERSION,
                                          .name = "summing",
                                          .description = "Sums in many orders and precisions",
                                          .create = create,
                                          .configure = configure,
                                          .run = run,
                                          .destroy = free};
    return &backend;
}
