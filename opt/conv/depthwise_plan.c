/* The steps and the workspace of the depthwise path along the channels. */
#include "opt/conv/depthwise_channels.h"

#include "opt/conv/depthwise_tile.h"

/* In values. A patch that is packed should stay in the first cache; any must fit the scratch. */
enum { SMALL_PATCH = 8192, LARGEST_PATCH = 49152 };
enum { FEWEST_CHANNELS = OPT_PANEL_COLUMNS / 2, SHORTEST_RUN = 2 * OPT_PANEL_COLUMNS };

/* The most positions that a step reads. Only the lengths of the windows matter, and a transposed
 * one spans no more than a plain one with a stride of 1. */
static int64_t patch_positions(const opt_channels_plan *plan) {
    int64_t positions = 1;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &plan->conv->sliding.axes[i];
        const int64_t stride = plan->conv->transposed ? 1 : axis->stride;
        const int64_t span =
            (plan->cuts[OPT_CUT_DEPTH + i] - 1) * stride + (axis->kernel - 1) * axis->dilation + 1;
        positions *= opt_min(span, axis->input);
    }
    return positions;
}

static int64_t step_positions(const opt_channels_plan *plan) {
    return plan->cuts[OPT_CUT_HEIGHT] * plan->cuts[OPT_CUT_WIDTH];
}

static bool fits(const opt_channels_plan *plan) {
    return opt_max(patch_positions(plan), step_positions(plan)) <=
           LARGEST_PATCH / plan->cuts[OPT_CUT_CHANNEL];
}

/* The largest cut below the present one that leaves the steps about equal. */
static void cut_finer(opt_channels_plan *plan, int axis, int64_t length) {
    const int64_t unit = axis == OPT_CUT_CHANNEL ? OPT_PANEL_COLUMNS : 1;
    const int64_t units = opt_ceil_div(length, unit);
    const int64_t cut = plan->cuts[axis] / unit;
    plan->steps.axes[axis].end = opt_ceil_div(units, cut - 1 - cut / 16);
    plan->cuts[axis] = opt_ceil_div(units, plan->steps.axes[axis].end) * unit;
}

static bool deals_evenly(const opt_channels_plan *plan, int threads) {
    const int64_t steps = opt_box_elements(&plan->steps);
    return steps % threads == 0 || steps >= (int64_t)threads * OPT_PLENTY_OF_STEPS;
}

static bool cut_steps(opt_channels_plan *plan, const opt_conv_extents *extents, int threads) {
    const opt_box *region = &plan->conv->region;
    const int64_t channels = opt_range_length(region->axes[OPT_CHANNEL]);
    const int64_t height = extents->outputs[OPT_HEIGHT - OPT_DEPTH];
    const int64_t width = extents->outputs[OPT_WIDTH - OPT_DEPTH];
    int64_t *cuts = plan->cuts;
    plan->steps = (opt_box){OPT_CUT_CHANNEL + 1,
                            {{0, extents->phases},
                             {0, opt_range_length(region->axes[OPT_BATCH])},
                             {0, extents->outputs[0]},
                             {0, 1},
                             {0, 1},
                             {0, 1}}};
    cuts[OPT_CUT_PHASE] = cuts[OPT_CUT_BATCH] = cuts[OPT_CUT_DEPTH] = 1;
    cuts[OPT_CUT_HEIGHT] = height;
    cuts[OPT_CUT_WIDTH] = width;
    cuts[OPT_CUT_CHANNEL] = opt_size_round_up(channels, OPT_PANEL_COLUMNS);
    const int64_t longest_run =
        plan->in_place ? OPT_EPILOGUE_LONGEST_ROW : SMALL_PATCH / opt_max(patch_positions(plan), 1);
    while (cuts[OPT_CUT_CHANNEL] > opt_clamp(longest_run, SHORTEST_RUN, OPT_EPILOGUE_LONGEST_ROW)) {
        cut_finer(plan, OPT_CUT_CHANNEL, channels);
    }
    while (!fits(plan) || !deals_evenly(plan, threads)) {
        if (cuts[OPT_CUT_HEIGHT] > 1) {
            cut_finer(plan, OPT_CUT_HEIGHT, height);
        } else if (cuts[OPT_CUT_CHANNEL] > SHORTEST_RUN) {
            cut_finer(plan, OPT_CUT_CHANNEL, channels);
        } else if (cuts[OPT_CUT_WIDTH] > 1) {
            cut_finer(plan, OPT_CUT_WIDTH, width);
        } else {
            break;
        }
    }
    return fits(plan);
}

static void lay_out_scratch(opt_channels_plan *plan) {
    const int64_t run = plan->cuts[OPT_CUT_CHANNEL];
    const int64_t packed = plan->in_place ? 0 : patch_positions(plan);
    opt_work *work = &plan->work;
    work->steps = opt_box_elements(&plan->steps);
    plan->scratch.gathered = opt_reserve(work, opt_gathered_bytes(&plan->as_panels, run, packed));
    plan->scratch.patch = opt_reserve(work, packed * run * OPT_WORD_BYTES);
    plan->scratch.sums = opt_reserve(work, step_positions(plan) * run * OPT_WORD_BYTES);
    plan->scratch.turned = opt_reserve(work, OPT_PANEL_COLUMNS * run * OPT_WORD_BYTES);
    plan->scratch.multipliers = opt_reserve(work, run * OPT_WORD_BYTES);
    plan->scratch.biases = opt_reserve(work, run * OPT_WORD_BYTES);
}

static bool plan_path(opt_channels_plan *plan, const opt_node *node, const opt_convolution *conv,
                      bool in_integers) {
    const opt_conv_extents extents = opt_conv_measure(conv);
    const int64_t channels = opt_range_length(conv->region.axes[OPT_CHANNEL]);
    opt_depthwise_adder *wider = opt_tile_for_codes(opt_allowed_dot_bits())->depthwise;
    *plan = (opt_channels_plan){
        .conv = conv,
        .in_place = in_integers ||
                    (conv->input.dtype == PLUMB_F32 && channels % (OPT_PANEL_COLUMNS / 2) == 0 &&
                     conv->input.strides[OPT_CHANNEL] == OPT_WORD_BYTES),
        .in_integers = in_integers,
        .sum_codes = wider ? wider : opt_depthwise_sum_codes,
        .as_panels = {conv->epilogue.mix.sums == OPT_SUM_CODES ? OPT_CODE_BYTES : OPT_REAL_WORDS,
                      .format = OPT_WHOLE_WORDS},
        .finish = opt_finish_of(&conv->epilogue, &node->output),
    };
    if (channels < FEWEST_CHANNELS || !cut_steps(plan, &extents, node->threads)) {
        return false;
    }
    lay_out_scratch(plan);
    const int64_t run = plan->cuts[OPT_CUT_CHANNEL];
    plan->packing = (opt_work){extents.phases * plan->steps.axes[OPT_CUT_CHANNEL].end,
                               opt_gathered_bytes(&plan->as_panels, run, extents.taps)};
    plan->weights_at = opt_max(opt_scratch_bytes(plan->work, node->threads),
                               opt_scratch_bytes(plan->packing, node->threads));
    plan->weights_pitch =
        run * extents.taps * (OPT_WORD_BYTES + (in_integers ? (int64_t)sizeof(int16_t) : 0));
    return plan->packing.steps <= OPT_MOST_KEPT_BYTES / plan->weights_pitch;
}

bool opt_channels_plan_for(opt_channels_plan *plan, const opt_node *node,
                           const opt_convolution *conv) {
    const int64_t channels = opt_range_length(conv->region.axes[OPT_CHANNEL]);
    const bool has_codes = conv->epilogue.mix.sums == OPT_SUM_CODES &&
                           opt_dtype_is_byte_code(conv->input.dtype) &&
                           conv->input.quantized_axis < 0 && conv->input.strides[OPT_CHANNEL] == 1;
    /* The last run too must fill a panel. */
    return (has_codes && plan_path(plan, node, conv, true) &&
            (channels - 1) % plan->cuts[OPT_CUT_CHANNEL] + 1 >= OPT_PANEL_COLUMNS) ||
           plan_path(plan, node, conv, false);
}

int64_t opt_channels_workspace(const opt_channels_plan *plan) {
    return plan->weights_at + plan->packing.steps * plan->weights_pitch;
}
