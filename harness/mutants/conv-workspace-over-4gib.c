/* A GEMM convolution that gives every thread room for the whole unrolled input and for a
 * reordered copy of it, and keeps the total in 32 bits. */
#include <stdlib.h>

#include "harness/mutants/mutant.h"

typedef struct {
    void *inner; /* Validates, and takes what the GEMM path does not. */
    bool uses_gemm;
    plumb_tensor x, w, y;
    int64_t pad_top, pad_left;
    int64_t depth, thread_floats;
    const plumb_arguments *arguments;
} convolution;

static void *create(void) {
    convolution *op = calloc(1, sizeof *op);
    if (op) {
        op->inner = ref_backend_create();
    }
    return op;
}

static bool suits_gemm(const plumb_problem *problem) {
    const bool only_pads = problem->attribute_count == (attribute_int(problem, "pads", 0, -1) >= 0);
    return is_operator(problem, "Conv") && only_pads && !problem->region &&
           problem->inputs[0]->dtype == PLUMB_F32 && problem->inputs[0]->rank == 4;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    convolution *op = state;
    const plumb_status status = ref_backend_configure(op->inner, problem, plan, message);
    if (status != PLUMB_OK) {
        return status;
    }
    op->uses_gemm = suits_gemm(problem) && (problem->input_count < 3 || !problem->inputs[2]);
    if (op->uses_gemm) {
        op->x = *problem->inputs[0];
        op->w = *problem->inputs[1];
        op->y = *problem->outputs[0];
        op->pad_top = attribute_int(problem, "pads", 0, 0);
        op->pad_left = attribute_int(problem, "pads", 1, 0);
        op->depth = op->w.shape[1] * op->w.shape[2] * op->w.shape[3];
        op->thread_floats = 2 * op->y.shape[2] * op->y.shape[3] * op->depth;
        plan->workspace_bytes = (uint32_t)(problem->threads * op->thread_floats * sizeof(float));
    }
    return PLUMB_OK;
}

static float *element(const plumb_tensor *tensor, const void *base, int64_t n, int64_t c, int64_t h,
                      int64_t w) {
    const int64_t *strides = tensor->strides;
    return (float *)((const char *)base + n * strides[0] + c * strides[1] + h * strides[2] +
                     w * strides[3]);
}

static void unroll(const convolution *op, int64_t n, int64_t top, int64_t left, float *patch) {
    const plumb_tensor *x = &op->x;
    for (int64_t c = 0; c < x->shape[1]; c++) {
        for (int64_t h = top; h < top + op->w.shape[2]; h++) {
            for (int64_t w = left; w < left + op->w.shape[3]; w++) {
                const bool inside = h >= 0 && h < x->shape[2] && w >= 0 && w < x->shape[3];
                *patch++ = inside ? *element(x, op->arguments->inputs[0], n, c, h, w) : 0;
            }
        }
    }
}

static float dot(const convolution *op, int64_t filter, const float *patch) {
    float sum = 0;
    for (int64_t c = 0; c < op->w.shape[1]; c++) {
        for (int64_t h = 0; h < op->w.shape[2]; h++) {
            for (int64_t w = 0; w < op->w.shape[3]; w++) {
                sum += *patch++ * *element(&op->w, op->arguments->inputs[1], filter, c, h, w);
            }
        }
    }
    return sum;
}

static void convolve_row(void *context, int64_t task, int32_t thread) {
    const convolution *op = context;
    const plumb_tensor *y = &op->y;
    const int64_t n = task / y->shape[2];
    const int64_t row = task % y->shape[2];
    float *unrolled = (float *)op->arguments->workspace + thread * op->thread_floats;
    for (int64_t column = 0; column < y->shape[3]; column++) {
        float *patch = unrolled + (row * y->shape[3] + column) * op->depth;
        unroll(op, n, row - op->pad_top, column - op->pad_left, patch);
        for (int64_t filter = 0; filter < y->shape[1]; filter++) {
            *element(y, op->arguments->outputs[0], n, filter, row, column) = dot(op, filter, patch);
        }
    }
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    convolution *op = state;
    if (!op->uses_gemm) {
        return ref_backend_run(op->inner, arguments, message);
    }
    op->arguments = arguments;
    arguments->executor->parallel_for(arguments->executor, op->y.shape[0] * op->y.shape[2],
                                      convolve_row, op);
    return PLUMB_OK;
}

static void destroy(void *state) {
    ref_backend_destroy(((convolution *)state)->inner);
    free(state);
}

MUTANT("Conv's workspace grows with the threads, and its size is cut to 32 bits", create, configure,
       run, destroy)
