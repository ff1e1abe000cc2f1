/* The sizes of the GEMM's blocks, and the layout of its scratch. */
#include "opt/gemm/gemm.h"
#include "opt/gemm/pack.h"

enum {
    BLOCK_DEPTH = 128,
    BLOCK_ROWS = 96,
    /* Bounds the packed columns and the sums. With few rows and little depth it allows more
     * columns, which spreads a block's fixed costs. */
    BLOCK_WORDS = 192 * BLOCK_DEPTH,
};

_Static_assert(OPT_GEMM_DEEPEST_INTEGER_SUM % BLOCK_DEPTH == 0, "sums move between blocks");

static const opt_tile_kernel *kernel_for(plumb_dtype dtype) {
    if (opt_dtype_is_quantized(dtype)) {
        return opt_tile_quantized();
    }
    return dtype == PLUMB_S32 ? &opt_tile_s32 : &opt_tile_f32;
}

static int64_t side_length(const opt_gemm_plan *plan, int side) {
    return side == OPT_SIDE_POSITIONS ? plan->problem.positions : plan->problem.channels;
}

/* Whole tiles, no more than `limit` or than the side needs. */
static int64_t block_length(const opt_gemm_plan *plan, int side, int64_t limit) {
    const int64_t tile = opt_gemm_tile_length(plan, side);
    return tile * opt_min(opt_ceil_div(side_length(plan, side), tile), limit / tile);
}

static int64_t count_steps(opt_gemm_plan *plan) {
    plan->steps = (opt_box){.rank = 3, .axes = {{0, plan->problem.products}}};
    int64_t steps = plan->problem.products;
    for (int side = 0; side < 2; side++) {
        plan->steps.axes[1 + side].end =
            opt_ceil_div(side_length(plan, side), plan->block_lengths[side]);
        steps = opt_size_mul(steps, plan->steps.axes[1 + side].end);
    }
    return steps;
}

/* Halves the side that has more tiles. False if the block is one tile already. */
static bool shrink_block(opt_gemm_plan *plan) {
    int64_t tiles[2];
    for (int side = 0; side < 2; side++) {
        tiles[side] = plan->block_lengths[side] / opt_gemm_tile_length(plan, side);
    }
    const int side = tiles[1] > tiles[0];
    plan->block_lengths[side] = opt_ceil_div(tiles[side], 2) * opt_gemm_tile_length(plan, side);
    return tiles[side] > 1;
}

static void choose_blocks(opt_gemm_plan *plan, int threads) {
    const int row_side = 1 - plan->column_side;
    plan->block_depth = opt_clamp(plan->problem.depth, 1, BLOCK_DEPTH);
    plan->block_lengths[row_side] = block_length(plan, row_side, BLOCK_ROWS);
    const int64_t columns = BLOCK_WORDS / opt_max(plan->block_depth, plan->block_lengths[row_side]);
    plan->block_lengths[plan->column_side] =
        block_length(plan, plan->column_side, opt_min(columns, OPT_EPILOGUE_LONGEST_ROW));
    do {
        plan->work.steps = count_steps(plan);
    } while (plan->work.steps < threads && shrink_block(plan));
}

/* Adds a part to the scratch, and answers where it starts. */
static int64_t reserve(opt_work *work, int64_t words) {
    const int64_t start = work->scratch_bytes / (int64_t)sizeof(int32_t);
    work->scratch_bytes +=
        opt_size_round_up(words * (int64_t)sizeof(int32_t), PLUMB_WORKSPACE_ALIGNMENT);
    return start;
}

static void lay_out_scratch(opt_gemm_plan *plan, bool quantized) {
    const int64_t *lengths = plan->block_lengths;
    plan->gathered_at = reserve(
        &plan->work, opt_block_capacity(opt_max(lengths[0], lengths[1]), plan->block_depth));
    for (int side = 0; side < 2; side++) {
        const opt_panels panels = {.format = plan->kernel->format,
                                   .width = opt_gemm_tile_length(plan, side)};
        plan->panels_at[side] =
            reserve(&plan->work,
                    lengths[side] / panels.width * opt_panel_words(&panels, plan->block_depth));
    }
    plan->sums_at = reserve(&plan->work, lengths[0] * lengths[1]);
    plan->totals_at = quantized && plan->problem.depth > OPT_GEMM_DEEPEST_INTEGER_SUM
                          ? reserve(&plan->work, lengths[0] * lengths[1])
                          : plan->sums_at;
}

plumb_status opt_gemm_configure(opt_gemm_plan *plan, const opt_setup *setup,
                                const opt_gemm_problem *problem) {
    const plumb_dtype dtype = setup->node->output.dtype;
    const opt_direction channels = {problem->channels, problem->channels_are_contiguous};
    const opt_direction positions = {problem->positions, !problem->channels_are_contiguous};
    *plan = (opt_gemm_plan){
        .problem = *problem,
        .kernel = kernel_for(dtype),
        .column_side =
            opt_direction_beats(channels, positions) ? OPT_SIDE_CHANNELS : OPT_SIDE_POSITIONS,
    };
    choose_blocks(plan, setup->node->threads);
    lay_out_scratch(plan, opt_dtype_is_quantized(dtype));
    return opt_request_scratch(setup, plan->work);
}
