/* The sizes of the GEMM's blocks and the layout of its workspace. */
#include "opt/gemm/choice.h"
#include "opt/gemm/limbs.h"

/* A block of each operand stays in the second cache. */
enum { BLOCK_POSITIONS = 128, BLOCK_CHANNELS = 256 };

/* A position that takes no more products than this is light: a block's set-up would show. */
enum { LIGHT_POSITION = 2048, LIGHT_GROWTH = 4 };

/* A thread is worth waking for so many steps of depth. */
enum { SHORTEST_PART = 8 * OPT_GEMM_BLOCK_STEPS };

/* A tile of limbs reads a panel only once or twice, so that need not stay in the cache. A row that
 * is one block is split once for all the channels. */
enum { LIMB_BLOCK_STEPS = 2048 };

/* In tiles. A shorter one would spend more on its weights than a band saves. */
enum { SHORTEST_BAND_BLOCK = 8 };

_Static_assert(BLOCK_CHANNELS <= OPT_EPILOGUE_LONGEST_ROW, "the epilogue takes a block's row");
_Static_assert(BLOCK_CHANNELS <= (int)OPT_MOST_NARROW_COLUMNS, "a block is packed at once");

static int64_t longest_block(const opt_gemm_side *side) {
    return opt_ceil_div(side->tiles, side->blocks) * side->tile;
}

/* A block of light positions is longer, where that takes no more scratch than a full one. */
static int64_t most_positions(int64_t steps, int64_t channels) {
    const bool is_light = steps <= OPT_GEMM_BLOCK_STEPS / LIGHT_GROWTH &&
                          channels <= BLOCK_CHANNELS / LIGHT_GROWTH &&
                          steps * channels <= LIGHT_POSITION;
    return is_light ? LIGHT_GROWTH * BLOCK_POSITIONS : BLOCK_POSITIONS;
}

static int64_t most_steps(const opt_gemm_plan *plan) {
    return plan->kernel->takes_limbs ? LIMB_BLOCK_STEPS : OPT_GEMM_BLOCK_STEPS;
}

static void cut_sides(opt_gemm_plan *plan) {
    const int64_t lengths[2] = {plan->problem.positions, plan->problem.channels};
    const int64_t steps = opt_max(opt_steps_of(plan->kernel->format, plan->problem.depth), 1);
    const int64_t limits[2] = {most_positions(steps, lengths[1]), BLOCK_CHANNELS};
    for (int i = 0; i < 2; i++) {
        opt_gemm_side *side = &plan->sides[i];
        side->tile = side->packing.as_rows ? plan->kernel->rows : plan->kernel->columns;
        side->tiles = opt_ceil_div(lengths[i], side->tile);
        /* A block of positions may pass its limit by a part of a tile. */
        side->blocks = i == OPT_SIDE_POSITIONS ? opt_ceil_div(lengths[i], limits[i])
                                               : opt_ceil_div(side->tiles, limits[i] / side->tile);
    }
    /* Only the last block of the depth may end within a group, a word or a vector of steps. */
    const int64_t unit = plan->group > 0                 ? plan->group
                         : plan->kernel->takes_limbs     ? OPT_LIMB_DEPTHS
                         : plan->kernel->narrow_bits > 0 ? OPT_BIT_PAIRS
                                                         : VEC_LANES;
    const int64_t units = opt_ceil_div(steps, unit);
    plan->depth_blocks = opt_ceil_div(units, most_steps(plan) / unit);
    plan->block_depth = opt_ceil_div(units, plan->depth_blocks) * unit * plan->kernel->format;
}

static int64_t count_steps(const opt_gemm_plan *plan) {
    return plan->problem.products * plan->sides[0].blocks * plan->sides[1].blocks;
}

/* Cuts one side finer until the threads have equal numbers of blocks. False if it cannot. */
static bool deal_side(opt_gemm_plan *plan, opt_gemm_side *side, int64_t threads) {
    while (count_steps(plan) % threads != 0 && count_steps(plan) < threads * OPT_PLENTY_OF_STEPS) {
        if (side->blocks == side->tiles) {
            return false;
        }
        side->blocks++;
    }
    return true;
}

/* Each cut of the channels has the activations packed once more. One of the positions only has the
 * weights read again, which costs about a quarter as much. */
static int side_to_cut(const opt_gemm_side *sides) {
    const opt_gemm_side *positions = &sides[OPT_SIDE_POSITIONS];
    const opt_gemm_side *channels = &sides[OPT_SIDE_CHANNELS];
    return positions->blocks == positions->tiles ||
                   (channels->blocks < channels->tiles &&
                    longest_block(channels) > 4 * longest_block(positions))
               ? OPT_SIDE_CHANNELS
               : OPT_SIDE_POSITIONS;
}

/* Where products interleave, each thread takes a band of positions in all of them, so that no two
 * write the same cache lines. */
static int64_t cut_bands(opt_gemm_plan *plan, int threads) {
    opt_gemm_side *positions = &plan->sides[OPT_SIDE_POSITIONS];
    const int64_t blocks = opt_size_round_up(positions->blocks, threads);
    if (!plan->problem.products_interleave || blocks * SHORTEST_BAND_BLOCK > positions->tiles) {
        return 1;
    }
    positions->blocks = blocks;
    return threads;
}

static void deal_blocks(opt_gemm_plan *plan, int threads) {
    opt_gemm_side *sides = plan->sides;
    const int64_t bands = cut_bands(plan, threads);
    while (count_steps(plan) * 2 <= threads) {
        opt_gemm_side *longer = &sides[side_to_cut(sides)];
        if (longer->blocks == longer->tiles) {
            break;
        }
        longer->blocks = opt_min(2 * longer->blocks, longer->tiles);
    }
    const int longer = side_to_cut(sides);
    if (!deal_side(plan, &sides[longer], threads)) {
        deal_side(plan, &sides[1 - longer], threads);
    }
    plan->steps = (opt_box){4,
                            {{0, bands},
                             {0, plan->problem.products},
                             {0, sides[0].blocks / bands},
                             {0, sides[1].blocks}}};
    const int64_t most_parts = plan->depth_blocks / opt_ceil_div(SHORTEST_PART, most_steps(plan));
    plan->depth_parts = opt_max(opt_min(threads / count_steps(plan), most_parts), 1);
    plan->work.steps = count_steps(plan) * plan->depth_parts;
}

static int64_t packed_pitch(const opt_gemm_plan *plan, int side) {
    return opt_packed_pitch(&plan->sides[side].packing, plan->block_depth);
}

static int64_t gathered_bytes(const opt_gemm_plan *plan, int side, int64_t lines) {
    return opt_gathered_bytes(&plan->sides[side].packing, lines, plan->block_depth);
}

/* Answers the room that the weights take if they are kept. */
static int64_t plan_weights(opt_gemm_plan *plan) {
    const opt_gemm_side *channels = &plan->sides[OPT_SIDE_CHANNELS];
    plan->weights_pitch = opt_size_mul(channels->tiles * channels->tile,
                                       opt_packed_pitch(&plan->kept, plan->block_depth));
    const int64_t bytes =
        opt_size_mul(opt_size_mul(plan->weights_pitch, plan->depth_blocks), plan->problem.products);
    if (plan->keeping == OPT_KEEP_NOTHING || bytes == OPT_OVERFLOW || bytes > OPT_MOST_KEPT_BYTES) {
        plan->keeping = OPT_KEEP_NOTHING;
        return 0;
    }
    plan->packing_steps =
        (opt_box){3, {{0, plan->problem.products}, {0, plan->depth_blocks}, {0, channels->blocks}}};
    plan->packing =
        (opt_work){opt_box_elements(&plan->packing_steps),
                   opt_gathered_bytes(&plan->kept, longest_block(channels), plan->block_depth)};
    return bytes;
}

static void lay_out_scratch(opt_gemm_plan *plan) {
    const int64_t lengths[2] = {longest_block(&plan->sides[0]), longest_block(&plan->sides[1])};
    const int64_t rows = lengths[1 - plan->column_side];
    const int64_t packed_channels =
        plan->keeping == OPT_KEEP_PACKED ? 0 : lengths[OPT_SIDE_CHANNELS];
    const int64_t gathered_channels = plan->keeping == OPT_KEEP_NOTHING ? packed_channels : 0;
    const int64_t terms = opt_size_round_up(lengths[OPT_SIDE_CHANNELS], OPT_PANEL_COLUMNS);
    opt_gemm_scratch *at = &plan->scratch;
    opt_work *work = &plan->work;
    /* An odd number of panels, so that rows do not compete for the same cache sets. */
    plan->sums_pitch = (lengths[plan->column_side] / OPT_PANEL_COLUMNS | 1) * OPT_PANEL_COLUMNS;
    at->gathered = opt_reserve(work, opt_max(gathered_bytes(plan, 0, lengths[0]),
                                             gathered_bytes(plan, 1, gathered_channels)));
    at->packed[0] = opt_reserve(work, lengths[0] * packed_pitch(plan, 0));
    at->packed[1] = opt_reserve(work, packed_channels * packed_pitch(plan, 1));
    at->sums = opt_reserve(work, rows * plan->sums_pitch * OPT_WORD_BYTES);
    at->totals =
        opt_gemm_converts_sums(plan) && plan->problem.depth > OPT_GEMM_DEEPEST_INTEGER_SUM / 2
            ? opt_reserve(work, rows * plan->sums_pitch * OPT_WORD_BYTES)
            : at->sums;
    at->starts = opt_reserve(work, rows * plan->kernel->columns * OPT_WORD_BYTES);
    at->multipliers = opt_reserve(work, terms * OPT_WORD_BYTES);
    at->biases = opt_reserve(work, terms * OPT_WORD_BYTES);
}

plumb_status opt_gemm_configure(opt_gemm_plan *plan, const opt_setup *setup,
                                const opt_gemm_problem *problem) {
    const opt_node *node = setup->node;
    *plan = (opt_gemm_plan){.problem = *problem,
                            .finish = opt_finish_of(problem->epilogue, &node->output)};
    opt_gemm_choose(plan);
    setup->plan->kernel = plan->kernel->name;
    cut_sides(plan);
    deal_blocks(plan, node->threads);
    const int64_t weights_bytes = plan_weights(plan);
    lay_out_scratch(plan);
    plan->weights_at = opt_max(opt_scratch_bytes(plan->work, node->threads),
                               opt_scratch_bytes(plan->packing, node->threads));
    return opt_request_workspace(setup, plan->weights_at + weights_bytes);
}
