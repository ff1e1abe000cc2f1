/* The blocked, packed GEMM under Conv, ConvTranspose, Gemm and MatMul.
 *
 * An operator is a list of products: one for each group, phase or batch. A step of work is one
 * block of one product's output, summed over the whole depth, so no two steps share an output and
 * the scratch does not grow with the tensors. */
#ifndef OPT_GEMM_GEMM_H
#define OPT_GEMM_GEMM_H

#include "opt/core/schedule.h"
#include "opt/gemm/finish.h"
#include "opt/gemm/pack.h"

/* output[position][channel] comes from that line of each operand. */
typedef struct {
    opt_operand operands[2]; /* By side of the output: the activations, then the weights. */
    opt_destination to;
} opt_product;

/* Fills in a zeroed product. */
typedef void opt_product_function(const void *owner, const opt_call *call, int64_t index,
                                  opt_product *product);

/* The lengths are the largest among the products. */
typedef struct {
    int64_t products;
    int64_t positions, channels, depth;
    bool channels_are_contiguous; /* In the output. */
    opt_product_function *describe;
    const void *owner;
    const opt_epilogue *epilogue;
} opt_gemm_problem;

/* How one side of the output is cut into blocks of whole tiles. */
typedef struct {
    int64_t tile, tiles, blocks;
    opt_packing packing; /* Of the operand that has this side's lines. */
} opt_gemm_side;

/* Where the parts of a share's scratch start, in bytes. */
typedef struct {
    int64_t gathered, packed[2], sums, totals, starts, multipliers, biases;
} opt_gemm_scratch;

typedef struct {
    opt_gemm_problem problem;
    const opt_tile_kernel *kernel;
    int column_side; /* The side of the output that lies across the lanes. */
    opt_gemm_side sides[2];
    int64_t block_depth, depth_blocks;
    int64_t sums_pitch; /* In words. */
    opt_finish finish;
    opt_gemm_scratch scratch;
    opt_box steps; /* Product, block of positions, block of channels. */
    opt_work work;
    /* Packs all the weights ahead of the work. It has no steps if they are too many to keep. */
    opt_box packing_steps; /* Product, block of depth, block of channels. */
    opt_work packing;
    int64_t weights_at;    /* In the workspace. */
    int64_t weights_pitch; /* From one block of depth to the next. */
} opt_gemm_plan;

/* Chooses the tile and the blocks, and states the workspace. The region is not empty. */
plumb_status opt_gemm_configure(opt_gemm_plan *plan, const opt_setup *setup,
                                const opt_gemm_problem *problem);

plumb_status opt_gemm_run(const opt_gemm_plan *plan, const opt_call *call);

/* A product of two codes is below 2^16, so this many cannot overflow s32. A deeper sum moves to
 * f32 totals before then. */
#define OPT_GEMM_DEEPEST_INTEGER_SUM 32768

/* Block `number` of a side, cut to a product's `length`. Long and short blocks are mixed evenly, so
 * that runs of them take about the same time. */
static inline opt_range opt_gemm_block(const opt_gemm_side *side, int64_t number, int64_t length) {
    const int64_t first = (int64_t)((__int128)number * side->tiles / side->blocks);
    const int64_t end = (int64_t)((__int128)(number + 1) * side->tiles / side->blocks);
    return opt_range_within(first * side->tile, end * side->tile, (opt_range){0, length});
}

static inline opt_range opt_gemm_depth(const opt_gemm_plan *plan, const opt_product *product,
                                       int64_t number) {
    const opt_matrix *weights = &product->operands[OPT_SIDE_CHANNELS].matrix;
    return opt_range_within(number * plan->block_depth, (number + 1) * plan->block_depth,
                            (opt_range){0, weights->sides[OPT_SIDE_DEPTH].length});
}

#endif
