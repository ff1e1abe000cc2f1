/* The library under test: an f32 GEMM micro-kernel and its packing routines. It knows nothing of
 * Plumbline. Strides count elements. */
#ifndef GEMM_H
#define GEMM_H

#include <stdint.h>

enum { MR = 4, NR = 8 };

/* A packed operand is panels of MR rows or NR columns, each `k` deep and filled up with zeros. */
int64_t packed_a_bytes(int64_t m, int64_t k);
int64_t packed_b_bytes(int64_t k, int64_t n);
void pack_a(int64_t m, int64_t k, const float *a, int64_t stride, float *packed);
void pack_b(int64_t k, int64_t n, const float *b, int64_t stride, float *packed);

/* Up to MR by NR elements of C, from one panel of each operand. */
void gemm_4x8(int64_t rows, int64_t columns, int64_t k, const float *a, const float *b, float *c,
              int64_t stride);

#endif
