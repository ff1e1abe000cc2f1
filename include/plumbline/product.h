/* A Gemm or MatMul as rows times one matrix of weights, and the codes and scales of that matrix:
 * for a library that wants them in an order of its own. */
#ifndef PLUMBLINE_PRODUCT_H
#define PLUMBLINE_PRODUCT_H

#include "tensor.h"

typedef struct {
    int64_t m, n, k;
    int64_t input_stride, output_stride; /* From row to row, in bytes. */
    const plumb_tensor *weights;
    bool is_transposed; /* The weights are [N, K]. */
} plumb_product;

/* Returns NULL, or why a valid problem is not such a product plus a bias for each column. */
static inline const char *plumb_as_product(const plumb_request *job, plumb_product *product) {
    const plumb_tensor *x = job->in;
    const plumb_tensor *bias = &job->in[2];
    plumb_rows inputs;
    plumb_rows outputs;
    if (!plumb_op_is(job, "Gemm") && !plumb_op_is(job, "MatMul")) {
        return "it takes only Gemm and MatMul";
    }
    if (job->in[1].rank != 2 || plumb_int_of(job, "transA") || plumb_factor_of(job, "alpha") != 1) {
        return "it takes one matrix of weights, without transA or alpha";
    }
    if (!plumb_has_whole_bytes(x->dtype) || !plumb_has_whole_bytes(job->out.dtype) ||
        !plumb_as_rows(x, x->rank - 1, &inputs) ||
        !plumb_as_rows(&job->out, job->out.rank - 1, &outputs)) {
        return "it takes evenly spaced rows of whole bytes";
    }
    product->weights = &job->in[1];
    product->is_transposed = plumb_int_of(job, "transB") != 0;
    product->m = (int64_t)inputs.count;
    product->k = (int64_t)inputs.length;
    product->n = (int64_t)outputs.length;
    product->input_stride = (int64_t)inputs.stride * plumb_element_bytes(x->dtype);
    product->output_stride = (int64_t)outputs.stride * plumb_element_bytes(job->out.dtype);
    if (job->present[2] &&
        (plumb_factor_of(job, "beta") != 1 || bias->rank == 0 ||
         bias->shape[bias->rank - 1] != product->n || plumb_element_count(bias) != product->n)) {
        return "it takes a bias for each column, without beta";
    }
    return NULL;
}

/* The bits of a weight of up to 8 bits, with the sign extended if it is a signed code. */
static inline int32_t plumb_weight_code(const plumb_product *product, const void *data, int64_t n,
                                        int64_t k) {
    const plumb_dtype dtype = product->weights->dtype;
    const int bits = plumb_type_of(dtype).bits;
    const int64_t row = product->is_transposed ? n : k;
    const int64_t bit = (product->is_transposed ? k : n) * bits;
    const uint8_t byte = ((const uint8_t *)data)[row * product->weights->strides[0] + bit / 8];
    const int32_t code = byte >> bit % 8 & ((1 << bits) - 1);
    const bool is_signed = dtype == PLUMB_QS8 || dtype == PLUMB_QS4 || dtype == PLUMB_QS2;
    return is_signed && code >> (bits - 1) ? code - (1 << bits) : code;
}

/* That weight's place among the scales, zero points and offsets. */
static inline int64_t plumb_weight_scale_index(const plumb_product *product, int64_t n, int64_t k) {
    const plumb_tensor *w = product->weights;
    const int64_t row = product->is_transposed ? n : k;
    const int64_t column = product->is_transposed ? k : n;
    if (w->quantized_axis < 0) {
        return 0;
    }
    if (w->block_size == 0) {
        return w->quantized_axis == 0 ? row : column;
    }
    const int64_t blocks = (w->shape[1] + w->block_size - 1) / w->block_size;
    return w->quantized_axis == 0 ? row / w->block_size * w->shape[1] + column
                                  : row * blocks + column / w->block_size;
}

/* How many weights in a run along K share a scale: K itself, if a whole column does. */
static inline int64_t plumb_weight_block(const plumb_product *product) {
    const plumb_tensor *w = product->weights;
    const bool along_k = w->quantized_axis == (product->is_transposed ? 1 : 0);
    if (w->block_size == 0 || w->quantized_axis < 0) {
        return along_k ? 1 : product->k;
    }
    return along_k ? w->block_size : 1;
}

/* Whether every zero point is the middle of the codes: 0 if signed, and 8 for qu4. */
static inline bool plumb_is_symmetric(const plumb_tensor *tensor) {
    const plumb_dtype dtype = tensor->dtype;
    const bool is_unsigned = dtype == PLUMB_QU8 || dtype == PLUMB_QU4 || dtype == PLUMB_QU2;
    const int32_t middle = is_unsigned ? 1 << (plumb_type_of(dtype).bits - 1) : 0;
    bool symmetric = !tensor->offsets;
    for (int64_t i = 0; symmetric && i < tensor->scale_count; i++) {
        symmetric = tensor->zero_points[i] == middle;
    }
    return symmetric;
}

/* Whether that type holds each of the tensor's scales and offsets, whatever it says it has. */
static inline bool plumb_scales_fit(const plumb_tensor *tensor, plumb_scale_dtype dtype) {
    /* Significant bits, and the exponents of the last place of a denormal and of the overflow. */
    static const int formats[][3] = {
        {24, -149, 128}, {11, -24, 16}, {8, -133, 128}, {1, -127, 128}};
    const int *format = formats[dtype];
    bool fits = true;
    for (int64_t i = 0; fits && i < tensor->scale_count * (tensor->offsets ? 2 : 1); i++) {
        const double value =
            i < tensor->scale_count ? tensor->scales[i] : tensor->offsets[i - tensor->scale_count];
        int exponent = 0;
        frexp(value, &exponent);
        const int last = exponent - format[0] > format[1] ? exponent - format[0] : format[1];
        const double steps = ldexp(value, -last);
        fits = steps == floor(steps) && exponent <= format[2] &&
               (dtype != PLUMB_SCALE_E8M0 || value > 0);
    }
    return fits;
}

#endif
