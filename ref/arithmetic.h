/* How a backend says that its arithmetic differs from plain f32. docs/declarations.md derives what
 * each field does to the bounds. All zero is the default. */
#ifndef REF_ARITHMETIC_H
#define REF_ARITHMETIC_H

#include <stdint.h>

enum { REF_IN_F32, REF_IN_TF32, REF_IN_F16, REF_IN_BF16 };
enum { REF_NAN_PROPAGATES, REF_NAN_IGNORED, REF_NAN_UNSPECIFIED };
enum { REF_TIES_TO_EVEN, REF_TIES_EITHER_WAY, REF_ROUNDS_TWICE };

/* A shape rule follows this one of a problem's `readings`. The output has the same shape in all. */
#define REF_FIRST_READING 0

/* Fields of one type, so that a table can name them and memcmp can compare them. */
typedef struct {
    int32_t accumulator;
    int32_t operands; /* The type of the factors in a convolution or a matrix product. */
    int32_t steps;    /* The type of every other step. */
    int32_t winograd_tile;
    int32_t exp_ulps, log_ulps, tanh_ulps, erf_ulps, sigmoid_ulps; /* 0 for the allowance. */
    int32_t absolute_accuracy;
    int32_t softmax_scales_first;
    int32_t one_pass_variance;
    int32_t flushes_denormals;
    int32_t nan;
    int32_t requantization;
    int32_t rounds_to_odd;      /* In a product's sums, which also flush denormals: Arm's BFDOT. */
    int32_t input_quantization; /* See ref/input_quantization.h. */
    /* Not declared: which of the problem's `readings`, and which of its outputs, is evaluated. */
    int32_t reading, output;
} ref_arithmetic;

#endif
