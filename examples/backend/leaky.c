/* A whole backend: LeakyRelu in f32, at any rank, layout, stride and thread count. */
#include <plumbline.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    plumb_tensor x, y;
    float alpha;
    const char *from;
    char *to;
} layer;

/* The kernel under test. Put yours here. */
static void leaky_relu(const float *x, float *y, int64_t count, float alpha) {
    for (int64_t i = 0; i < count; i++) {
        y[i] = x[i] < 0 ? alpha * x[i] : x[i];
    }
}

/* Only this axis is sure to be contiguous. */
static int row_axis(const plumb_tensor *tensor) {
    return tensor->layout == PLUMB_NHWC ? 1 : tensor->rank - 1;
}

static void run_row(void *state, int64_t row, int32_t thread) {
    (void)thread;
    const layer *self = state;
    const char *from = self->from;
    char *to = self->to;
    for (int axis = 0; axis < self->x.rank; axis++) {
        const int64_t extent = axis == row_axis(&self->x) ? 1 : self->x.shape[axis];
        from += row % extent * self->x.strides[axis];
        to += row % extent * self->y.strides[axis];
        row /= extent;
    }
    leaky_relu((const float *)from, (float *)to, self->x.shape[row_axis(&self->x)], self->alpha);
}

static plumb_status refuse(plumb_status status, const char *why, plumb_message *message) {
    snprintf(message->text, sizeof message->text, "%s", why);
    return status;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    if (strcmp(problem->op, "LeakyRelu") != 0 || problem->region) {
        return refuse(PLUMB_UNSUPPORTED, "only LeakyRelu, without a region", message);
    }
    const plumb_tensor *x = problem->inputs[0];
    const plumb_tensor *y = problem->outputs[0];
    if (x->rank != y->rank || memcmp(x->shape, y->shape, x->rank * sizeof *x->shape) != 0) {
        return refuse(PLUMB_INVALID, "the output must have the input's shape", message);
    }
    if (x->dtype != PLUMB_F32 || y->dtype != PLUMB_F32 || x->layout != y->layout || !x->rank) {
        return refuse(PLUMB_UNSUPPORTED, "only f32 in one layout, and no scalars", message);
    }
    /* The problem is gone once this returns, so copy from it. alpha is its only attribute. */
    const double alpha = problem->attribute_count ? problem->attributes[0]->floats[0] : 0.01;
    *(layer *)state = (layer){.x = *x, .y = *y, .alpha = (float)alpha};
    plan->allows_in_place = 1;
    return PLUMB_OK;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    layer *self = state;
    self->from = arguments->inputs[0];
    self->to = arguments->outputs[0];
    int64_t rows = 1;
    for (int axis = 0; axis < self->x.rank; axis++) {
        rows *= axis == row_axis(&self->x) ? 1 : self->x.shape[axis];
    }
    arguments->executor->parallel_for(arguments->executor, rows, run_row, self);
    return PLUMB_OK;
}

static void *create(void) {
    return calloc(1, sizeof(layer));
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_backend backend = {.size = sizeof backend,
                                          .interface_version = PLUMB_INTERFACE_VERSION,
                                          .name = "leaky",
                                          .description = "The example backend",
                                          .create = create,
                                          .configure = configure,
                                          .run = run,
                                          .destroy = free};
    return &backend;
}
