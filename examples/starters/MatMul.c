/* A backend for MatMul. plumbline/row.h describes the row, and the call. */
#include <plumbline_helper.h>

/* The kernel under test. Put yours here. */
static void matmul(int64_t m, int64_t n, int64_t k, const float *a, int64_t lda, const float *b,
                   int64_t ldb, float *c, int64_t ldc) {
    for (int64_t row = 0; row < m; row++) {
        for (int64_t column = 0; column < n; column++) {
            float sum = 0;
            for (int64_t i = 0; i < k; i++) {
                sum += a[row * lda + i] * b[i * ldb + column];
            }
            c[row * ldc + column] = sum;
        }
    }
}

static void run(const plumb_call *call) {
    const plumb_request *job = call->job;
    matmul(plumb_extent(call, "M"), plumb_extent(call, "N"), plumb_extent(call, "K"),
           (const float *)call->in[0], plumb_stride(&job->in[0], 0), (const float *)call->in[1],
           plumb_stride(&job->in[1], 0), (float *)call->out[0], plumb_stride(&job->out, 0));
}

static const plumb_row rows[] = {
    {.op = "MatMul",
     .types = "f32",
     .shapes = "[M, K] [K, N]",
     .takes = PLUMB_TAKES_STRIDES,
     .run = run},
};

const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("mine", rows, PLUMB_COUNT_OF(rows), NULL);
}
