#include "gemm.h"

static int64_t whole_panels(int64_t lines, int64_t width) {
    return (lines + width - 1) / width * width;
}

int64_t packed_a_bytes(int64_t m, int64_t k) {
    return whole_panels(m, MR) * k * (int64_t)sizeof(float);
}

int64_t packed_b_bytes(int64_t k, int64_t n) {
    return whole_panels(n, NR) * k * (int64_t)sizeof(float);
}

void pack_a(int64_t m, int64_t k, const float *a, int64_t stride, float *packed) {
    for (int64_t first = 0; first < m; first += MR) {
        for (int64_t i = 0; i < k; i++) {
            for (int64_t row = first; row < first + MR; row++) {
                *packed++ = row < m ? a[row * stride + i] : 0;
            }
        }
    }
}

void pack_b(int64_t k, int64_t n, const float *b, int64_t stride, float *packed) {
    for (int64_t first = 0; first < n; first += NR) {
        for (int64_t i = 0; i < k; i++) {
            for (int64_t column = first; column < first + NR; column++) {
                *packed++ = column < n ? b[i * stride + column] : 0;
            }
        }
    }
}

void gemm_4x8(int64_t rows, int64_t columns, int64_t k, const float *a, const float *b, float *c,
              int64_t stride) {
    float sums[MR][NR] = {{0}};
    for (int64_t i = 0; i < k; i++, a += MR, b += NR) {
        for (int row = 0; row < MR; row++) {
            for (int column = 0; column < NR; column++) {
                sums[row][column] += a[row] * b[column];
            }
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            c[row * stride + column] = sums[row][column];
        }
    }
}
