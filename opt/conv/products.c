#include "opt/conv/products.h"

static const opt_side_axes position_axes = {4, {OPT_BATCH, OPT_DEPTH, OPT_HEIGHT, OPT_WIDTH}};
static const opt_side_axes channel_axis = {1, {OPT_CHANNEL}};

/* Those that the region reaches. */
static opt_range groups_of(const opt_convolution *conv) {
    const opt_range channels = conv->region.axes[OPT_CHANNEL];
    return (opt_range){channels.begin / conv->group_outputs,
                       opt_ceil_div(channels.end, conv->group_outputs)};
}

static bool is_pointwise(const opt_sliding *sliding) {
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        if (sliding->axes[i].kernel != 1 || !opt_sliding_stays_inside(&sliding->axes[i])) {
            return false;
        }
    }
    return true;
}

/* Under a 1x1 kernel the input is a matrix as it stands, and its rows can merge into long runs. */
static void describe_input(opt_operand *operand, opt_view input, const opt_sliding *sliding) {
    operand->has_windows = !is_pointwise(sliding);
    if (operand->has_windows) {
        operand->volume = input;
        operand->windows = *sliding;
    } else {
        for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
            const opt_sliding_axis *axis = &sliding->axes[i];
            opt_view_pick(&input, OPT_DEPTH + i,
                          (opt_progression){-axis->pad_begin, axis->output, axis->stride});
        }
    }
    operand->matrix = opt_matrix_of(&input, &position_axes, &channel_axis);
}

static void describe_product(const void *owner, const opt_call *call, int64_t index,
                             opt_product *product) {
    const opt_convolution *conv = owner;
    const opt_range groups = groups_of(conv);
    const int64_t group = groups.begin + index % opt_range_length(groups);
    const int64_t group_start = group * conv->group_outputs;
    const opt_range inputs = {group * conv->group_inputs, (group + 1) * conv->group_inputs};
    const opt_range outputs = opt_range_within(group_start, group_start + conv->group_outputs,
                                               conv->region.axes[OPT_CHANNEL]);
    opt_conv_phase phase = opt_conv_phase_at(conv, call, index / opt_range_length(groups));
    opt_view_narrow(&phase.input, OPT_CHANNEL, inputs);
    opt_view_narrow(&phase.bias, OPT_CHANNEL, outputs);
    opt_view_narrow(&phase.output, OPT_CHANNEL, outputs);

    /* Axis 0 of the weights spans all groups, and axis 1 only one. */
    const int outputs_axis = conv->transposed ? 1 : 0;
    if (conv->transposed) {
        opt_view_narrow(&phase.weights, 0, inputs);
        opt_view_narrow(&phase.weights, 1,
                        (opt_range){outputs.begin - group_start, outputs.end - group_start});
    } else {
        opt_view_narrow(&phase.weights, 0, outputs);
    }
    const opt_side_axes filters = {1, {outputs_axis}};
    const opt_side_axes depth = {4, {OPT_DEPTH, OPT_HEIGHT, OPT_WIDTH, 1 - outputs_axis}};

    describe_input(&product->operands[OPT_SIDE_POSITIONS], phase.input, &phase.sliding);
    product->operands[OPT_SIDE_CHANNELS].matrix = opt_matrix_of(&phase.weights, &filters, &depth);
    product->to.output = opt_matrix_of(&phase.output, &position_axes, &channel_axis);
    product->to.bias = opt_matrix_of(&phase.bias, &position_axes, &channel_axis);
    product->to.first_channel = outputs.begin;
}

/* The depth counts taps, then input channels. So only blocks along those channels run along it, and
 * they start afresh with each tap, and with each group of a ConvTranspose. */
static int64_t depths_of_a_scale(const opt_convolution *conv, int64_t taps) {
    const opt_tensor *weights = conv->epilogue.mix.sources[OPT_WEIGHTS];
    const int inputs_axis = conv->transposed ? 0 : 1;
    if (!weights || weights->block_size == 0) {
        return 0;
    }
    if (weights->quantized_axis != inputs_axis) {
        return 1;
    }
    if (weights->block_size >= weights->shape[inputs_axis]) {
        return conv->group_inputs;
    }
    const bool unbroken = taps == 1 && weights->shape[inputs_axis] == conv->group_inputs;
    return unbroken ? weights->block_size
                    : opt_common_divisor(weights->block_size, conv->group_inputs);
}

opt_gemm_problem opt_conv_products(const opt_convolution *conv) {
    const opt_conv_extents extents = opt_conv_measure(conv);
    return (opt_gemm_problem){
        .products = extents.phases * opt_range_length(groups_of(conv)),
        .positions = opt_range_length(conv->region.axes[OPT_BATCH]) * extents.outputs[0] *
                     extents.outputs[1] * extents.outputs[2],
        .channels = opt_min(conv->group_outputs, opt_range_length(conv->region.axes[OPT_CHANNEL])),
        .depth = extents.taps * conv->group_inputs,
        .depths_of_a_scale = depths_of_a_scale(conv, extents.taps),
        .channels_are_contiguous = conv->output.layout == PLUMB_NHWC,
        .products_interleave =
            conv->output.layout == PLUMB_NHWC && opt_range_length(groups_of(conv)) > 1,
        .describe = describe_product,
        .owner = conv,
        .epilogue = &conv->epilogue,
    };
}
