/* One factor of a product: lines, each a vector to be multiplied along its depth. Gathering a
 * block of it removes its type, strides and padding. */
#ifndef OPT_GEMM_OPERAND_H
#define OPT_GEMM_OPERAND_H

#include "opt/core/sliding.h"
#include "opt/gemm/matrix.h"

enum { OPT_SIDE_LINES, OPT_SIDE_DEPTH };

typedef struct {
    opt_matrix matrix;
    /* With windows, a line is what one output position sees of `volume`, by tap and then by
     * channel, and only the matrix's origin is used. */
    bool has_windows;
    opt_view volume;
    opt_sliding windows;
} opt_operand;

/* Words of 32 bits: f32 values, or integer codes less their zero point. */
typedef struct {
    int32_t *words;
    int64_t lengths[2];
    int along;     /* The side on which words are adjacent. */
    int64_t pitch; /* In words, on the other side. */
} opt_block;

/* The words that a block needs. They include a margin, so that whole vectors can be read from
 * any element on. */
int64_t opt_block_capacity(int64_t lines, int64_t depth);

opt_block opt_operand_gather(const opt_operand *operand, const opt_range part[2], int32_t *words);

#endif
