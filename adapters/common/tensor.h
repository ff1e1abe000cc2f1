/* Other views of a tensor's memory, and tests of whether a library can address it. */
#ifndef ADAPTERS_COMMON_TENSOR_H
#define ADAPTERS_COMMON_TENSOR_H

#include "adapters/common/adapter.h"

#ifdef __cplusplus
extern "C" {
#endif

/* False for a type of under 8 bits, or an unknown one. The other functions take no such type. */
bool has_whole_bytes(plumb_dtype dtype);
int64_t element_bytes(plumb_dtype dtype);
int64_t element_count(const plumb_tensor *tensor);
bool is_quantized(const plumb_tensor *tensor);

/* 1 and 0 for a plain tensor. */
float scale_of(const plumb_tensor *tensor);
int32_t zero_point_of(const plumb_tensor *tensor);
bool same_encoding(const plumb_tensor *a, const plumb_tensor *b);

/* Whether the request's s32 bias, if any, counts in steps of the input's scale times the weights'.
 */
bool has_plain_bias(const request *job);

/* The nearest code of a tensor of 8-bit codes. */
int32_t code_of(const plumb_tensor *tensor, double value);

/* The logical axis that a layout stores at `place`, from the outermost; and the reverse. */
int stored_axis(plumb_layout layout, int rank, int place);
int stored_place(plumb_layout layout, int rank, int axis);

/* Axis i of the result is axis order[i]. */
plumb_tensor permuted(const plumb_tensor *tensor, const int *order);
plumb_tensor stored_as(const plumb_tensor *tensor, plumb_layout layout);
plumb_tensor transposed(const plumb_tensor *tensor, int axis, int other);

/* With an axis of extent 1 before `axis`; with enough of those in front to have `rank`. */
plumb_tensor with_unit_axis(const plumb_tensor *tensor, int axis);
plumb_tensor with_rank(const plumb_tensor *tensor, int rank);

/* Weights [G * A, ...] as [G, A, ...]. */
plumb_tensor in_groups(const plumb_tensor *weights, int64_t groups);

/* Row-major without gaps. */
bool is_dense(const plumb_tensor *tensor);

typedef struct {
    size_t count, length, stride; /* In elements. */
} rows;

/* Whether the axes from `split` on are dense, and those before it step evenly from row to row. */
bool as_rows(const plumb_tensor *tensor, int split, rows *result);

/* Copies elements between two views of one shape: for weights that a library wants in its order. */
void copy_elements(const plumb_tensor *from, const void *source, const int64_t *strides,
                   void *target);

#ifdef __cplusplus
}
#endif

#endif
