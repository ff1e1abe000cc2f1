/* The blocked, packed GEMM under Conv, ConvTranspose, Gemm and MatMul.
 *
 * An operator is a list of products: one for each group, phase or batch. A step of work is one
 * block of one product's output, summed over the whole depth, so no two steps share an output and
 * the scratch does not grow with the tensors. */
#ifndef OPT_GEMM_GEMM_H
#define OPT_GEMM_GEMM_H

#include "opt/core/schedule.h"
#include "opt/gemm/epilogue.h"
#include "opt/gemm/operand.h"
#include "opt/gemm/tile.h"

enum { OPT_SIDE_POSITIONS, OPT_SIDE_CHANNELS };

/* output[position][channel] comes from that line of each operand. */
typedef struct {
    opt_operand operands[2]; /* By side of the output: the activations, then the weights. */
    opt_matrix output;
    opt_matrix bias;       /* As large as the output, and evenly spaced throughout. */
    int64_t first_channel; /* In the epilogue's count. */
} opt_product;

/* Fills in a zeroed product. */
typedef void opt_product_function(const opt_call *call, int64_t index, opt_product *product);

/* The lengths are the largest among the products. */
typedef struct {
    int64_t products;
    int64_t positions, channels, depth;
    bool channels_are_contiguous; /* In the output. */
    opt_product_function *describe;
    const opt_epilogue *epilogue;
} opt_gemm_problem;

typedef struct {
    opt_gemm_problem problem;
    const opt_tile_kernel *kernel;
    int column_side;          /* The side of the output that lies across the lanes. */
    int64_t block_lengths[2]; /* By side of the output. */
    int64_t block_depth;
    opt_box steps; /* Product, block of positions, block of channels. */
    /* Where the parts of a share's scratch start, in words. */
    int64_t gathered_at, panels_at[2], sums_at, totals_at;
    opt_work work;
} opt_gemm_plan;

/* Chooses the tile and the blocks, and states the workspace. The region is not empty. */
plumb_status opt_gemm_configure(opt_gemm_plan *plan, const opt_setup *setup,
                                const opt_gemm_problem *problem);

/* Computes one share of plan->work. */
void opt_gemm_run_share(const opt_gemm_plan *plan, const opt_call *call, opt_share share);

/* A product of two codes is below 2^16, so this many cannot overflow s32. A deeper sum moves to
 * f32 totals at this interval. */
#define OPT_GEMM_DEEPEST_INTEGER_SUM 32768

static inline int64_t opt_gemm_tile_length(const opt_gemm_plan *plan, int side) {
    return side == plan->column_side ? plan->kernel->columns : plan->kernel->rows;
}

#endif
