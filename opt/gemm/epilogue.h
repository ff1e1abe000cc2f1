/* What follows the sums of products in a convolution or matrix product: scaling, the bias, the
 * clamp and the output's type. Inputs 0, 1 and 2 are the activations, the weights and the bias. */
#ifndef OPT_GEMM_EPILOGUE_H
#define OPT_GEMM_EPILOGUE_H

#include "opt/core/operator.h"
#include "opt/core/row.h"
#include "opt/gemm/matrix.h"
#include "opt/gemm/mix.h"

#define OPT_EPILOGUE_LONGEST_ROW 768

/* output = clamp(sum * multiplier + bias * bias_factor). For a quantized output all of these are
 * in units of its scale, so only rounding and the zero point remain. */
typedef struct {
    opt_mix mix;
    const float *multipliers;
    bool per_channel;
    opt_tensor bias; /* A scalar if there is none. */
    bool has_bias;
    float bias_factor;
    float low, high;
    bool has_sink;
} opt_epilogue;

typedef struct {
    int64_t channels; /* Of the output. They repeat the weights' scales if they are more. */
    double alpha, beta;
} opt_epilogue_terms;

/* The mix is configured already. Also reads `clamp`. */
plumb_status opt_epilogue_configure(opt_epilogue *epilogue, const opt_setup *setup,
                                    opt_epilogue_terms terms);

/* `bias` is epilogue->bias, which the caller may have given more axes. */
opt_view opt_epilogue_bias(const opt_epilogue *epilogue, const opt_tensor *bias,
                           const opt_call *call);

typedef struct {
    const void *sums; /* s32 for an s32 output, else f32. */
    int64_t count;    /* At most OPT_EPILOGUE_LONGEST_ROW. */
    int64_t channel;  /* Of the first. */
    bool along_channels;
    opt_row bias, output;
    const opt_sink *sink; /* The call's. */
} opt_sum_row;

void opt_epilogue_apply(const opt_epilogue *epilogue, const opt_sum_row *row);

enum { OPT_SIDE_POSITIONS, OPT_SIDE_CHANNELS };

typedef struct {
    opt_matrix output;
    opt_matrix bias;       /* As large as the output, and evenly spaced throughout. */
    int64_t first_channel; /* In the epilogue's count. */
    const opt_sink *sink;
} opt_destination;

typedef struct {
    const int32_t *sums;
    int64_t pitch; /* In words. */
    int along;     /* The side on which they are adjacent. */
} opt_sum_block;

/* The same for a part of a matrix, row by row. */
void opt_epilogue_apply_block(const opt_epilogue *epilogue, const opt_destination *to,
                              const opt_range part[2], const opt_sum_block *block);

#endif
