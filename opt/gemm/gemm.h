/* The blocked, packed GEMM under Conv, ConvTranspose, Gemm and MatMul.
 *
 * An operator is a list of products: one for each group, phase or batch. A step of work is one
 * block of one product's output, summed over the whole depth, so no two steps share an output and
 * the scratch does not grow with the tensors. Only where the blocks are too few for the threads do
 * several share the depth of one, and their sums are added afterwards. */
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
    /* From each multiple of this, so many depths of a channel's weights have one scale. 0 for all.
     */
    int64_t depths_of_a_scale;
    bool channels_are_contiguous; /* In the output. */
    bool products_interleave;     /* Their outputs share cache lines, as the groups of a Conv do. */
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

/* The weights that the workspace holds from run to run. */
typedef enum {
    OPT_KEEP_PACKED, /* As the tile takes them. */
    OPT_KEEP_HALVES, /* In 16 bits, for the f32 tile. A step widens its part in the cache. */
    OPT_KEEP_NOTHING /* A step packs its own part. */
} opt_keeping;

typedef struct {
    opt_gemm_problem problem;
    const opt_tile_kernel *kernel;
    int column_side; /* The side of the output that lies across the lanes. */
    opt_gemm_side sides[2];
    int64_t block_depth, depth_blocks;
    int64_t
        depth_parts; /* If above 1, each step is so much of a block's depth, on its own thread. */
    int64_t group;   /* Of a narrow tile. */
    int64_t sums_pitch; /* In words. */
    opt_finish finish;
    opt_gemm_scratch scratch;
    opt_box steps; /* Band of positions, product, block of the band, block of channels. */
    opt_work work;
    opt_keeping keeping;
    opt_packing kept;
    /* Packs the weights that are kept, ahead of the work. */
    opt_box packing_steps; /* Product, block of depth, block of channels. */
    opt_work packing;
    int64_t weights_at;    /* In the workspace. */
    int64_t weights_pitch; /* From one block of depth to the next. */
} opt_gemm_plan;

/* Chooses the tile and the blocks, and states the workspace. The region is not empty. */
plumb_status opt_gemm_configure(opt_gemm_plan *plan, const opt_setup *setup,
                                const opt_gemm_problem *problem);

plumb_status opt_gemm_run(const opt_gemm_plan *plan, const opt_call *call);

static inline bool opt_gemm_sums_codes(const opt_gemm_plan *plan) {
    return plan->problem.epilogue->mix.sums == OPT_SUM_CODES;
}

/* Whether s32 sums become f32 on their way to the output. Otherwise they may wrap. */
static inline bool opt_gemm_converts_sums(const opt_gemm_plan *plan) {
    return opt_gemm_sums_codes(plan) && plan->finish.dtype != PLUMB_S32;
}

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
