/* A GEMM convolution that gives every thread room for the whole unrolled input and for a
 * reordered copy of it. */
#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    const bool only_pads =
        k->problem.attribute_count == (ref_attribute_of(&k->problem, "pads") != NULL);
    return only_pads && !k->problem.inputs[2].present;
}

static int64_t depth_of(const kernel *k) {
    return k->w->shape[1] * k->w->shape[2] * k->w->shape[3];
}

static int64_t thread_bytes(const kernel *k) {
    return 2 * k->y->shape[2] * k->y->shape[3] * depth_of(k) * (int64_t)sizeof(float);
}

static void plan(kernel *k, plumb_plan *needs) {
    const uint64_t total = k->threads * thread_bytes(k);
    needs->workspace_bytes = SLIP((uint32_t)total, total);
}

static float *element(const ref_view *view, int64_t n, int64_t c, int64_t h, int64_t w) {
    const int64_t *strides = view->strides;
    return (float *)(view->base + n * strides[0] + c * strides[1] + h * strides[2] +
                     w * strides[3]);
}

static void unroll(const kernel *k, int64_t n, int64_t top, int64_t left, float *patch) {
    for (int64_t c = 0; c < k->x->shape[1]; c++) {
        for (int64_t h = top; h < top + k->w->shape[2]; h++) {
            for (int64_t w = left; w < left + k->w->shape[3]; w++) {
                const bool inside = h >= 0 && h < k->x->shape[2] && w >= 0 && w < k->x->shape[3];
                *patch++ = inside ? *element(k->x, n, c, h, w) : 0;
            }
        }
    }
}

static float dot(const ref_view *weights, int64_t filter, const float *patch) {
    float sum = 0;
    for (int64_t c = 0; c < weights->shape[1]; c++) {
        for (int64_t h = 0; h < weights->shape[2]; h++) {
            for (int64_t w = 0; w < weights->shape[3]; w++) {
                sum += *patch++ * *element(weights, filter, c, h, w);
            }
        }
    }
    return sum;
}

static void convolve_row(kernel *k, int64_t task, int thread) {
    const ref_view *y = k->y;
    const int64_t n = task / y->shape[2];
    const int64_t row = task % y->shape[2];
    float *unrolled = (float *)(k->workspace + thread * thread_bytes(k));
    for (int64_t column = 0; column < y->shape[3]; column++) {
        float *patch = unrolled + (row * y->shape[3] + column) * depth_of(k);
        unroll(k, n, row - k->window.axes[0].pad_before, column - k->window.axes[1].pad_before,
               patch);
        for (int64_t filter = 0; filter < y->shape[1]; filter++) {
            *element(y, n, filter, row, column) = dot(k->w, filter, patch);
        }
    }
}

static void run(kernel *k) {
    run_tasks(k, k->y->shape[0] * k->y->shape[2], convolve_row);
}

const mutant this_mutant = {"The workspace grows with the threads, and its size is cut to 32 bits",
                            .operators = "Conv",
                            .dtypes = F32,
                            .rank = 4,
                            .takes = takes,
                            .plan = plan,
                            .run = run};
