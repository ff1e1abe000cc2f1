/* Conv and ConvTranspose: their rules, and the choice of a path. */
#include "opt/conv/depthwise_channels.h"
#include "opt/conv/depthwise_width.h"
#include "opt/conv/products.h"
#include "opt/core/attributes.h"
#include "opt/core/checks.h"

OPT_TILE_NAME(depthwise_channels);

typedef struct {
    opt_convolution conv;
    enum { AS_PRODUCTS, ALONG_CHANNELS, ALONG_WIDTH } path;
    opt_channels_plan channels;
    opt_width_plan width;
    opt_gemm_plan gemm;
} conv_state;

/* Sets the channels of a group, and answers those of the output. */
static plumb_status read_groups(opt_convolution *conv, const opt_setup *setup, int64_t *channels) {
    const opt_tensor *input = setup->node->inputs[0];
    const opt_tensor *weights = setup->node->inputs[1];
    const int64_t groups = opt_attribute_int(setup, "group", 1);
    if (input->rank < 3 || weights->rank != input->rank) {
        return opt_invalid(setup->message, "X and W must have the same rank, of 3 or more");
    }
    if (groups < 1 || weights->shape[0] % groups != 0) {
        return opt_invalid(setup->message, "group must divide the first extent of W");
    }
    conv->group_inputs = conv->transposed ? weights->shape[0] / groups : weights->shape[1];
    conv->group_outputs = conv->transposed ? weights->shape[1] : weights->shape[0] / groups;
    if (opt_size_mul(conv->group_inputs, groups) != input->shape[1]) {
        return opt_invalid(setup->message, "the channels of X are not those that W and group take");
    }
    *channels = opt_size_mul(conv->group_outputs, groups);
    return PLUMB_OK;
}

/* A vector of channels, or a scalar, as a volume that repeats it along every other axis. */
static opt_tensor bias_as_volume(const opt_tensor *bias) {
    const opt_tensor batched = opt_tensor_unsqueeze(bias, OPT_BATCH, 1);
    return opt_tensor_unsqueeze(&batched, batched.rank, OPT_VOLUME_RANK - batched.rank);
}

static plumb_status describe(opt_convolution *conv, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const opt_tensor *bias = opt_input(node, 2);
    const int64_t *kernel = node->inputs[1]->shape + 2;
    int64_t channels = 0;
    OPT_TRY(read_groups(conv, setup, &channels));
    OPT_TRY(conv->transposed
                ? opt_sliding_configure_transposed(&conv->sliding, setup, kernel, channels)
                : opt_sliding_configure(&conv->sliding, setup, kernel, channels));
    if (bias && (bias->rank != 1 || bias->shape[0] != channels)) {
        return opt_invalid(setup->message, "B must hold one value for each output channel");
    }
    opt_mix *mix = &conv->epilogue.mix;
    OPT_TRY(opt_expect_type(setup, node->inputs[0], OPT_ALL_TYPES & ~OPT_INDEX_TYPES));
    OPT_TRY(opt_mix_configure(mix, setup, (opt_mix_rules){{OPT_BATCH, conv->transposed}, false}));
    const opt_epilogue_terms terms = {.channels = channels, .alpha = 1, .beta = 1};
    OPT_TRY(opt_epilogue_configure(&conv->epilogue, setup, terms));
    conv->input = opt_tensor_as_volume(&mix->operands[OPT_ACTIVATIONS]);
    conv->weights = opt_tensor_as_volume(&mix->operands[OPT_WEIGHTS]);
    conv->bias = bias_as_volume(&conv->epilogue.bias);
    conv->output = opt_tensor_as_volume(&node->output);
    conv->region = opt_box_as_volume(&node->region);
    return PLUMB_OK;
}

static plumb_status configure(void *memory, const opt_setup *setup) {
    conv_state *state = memory;
    state->conv.transposed = *(const bool *)setup->node->op->variant;
    OPT_TRY(describe(&state->conv, setup));
    if (opt_box_is_empty(&state->conv.region)) {
        return PLUMB_OK;
    }
    const opt_convolution *conv = &state->conv;
    /* With a group for each channel, a GEMM would fill one row of its tile. But only it sums
     * in s32. */
    if (conv->group_inputs != 1 || conv->group_outputs != 1 || conv->output.dtype == PLUMB_S32 ||
        opt_conv_measure(conv).taps > OPT_DEPTHWISE_MOST_TAPS) {
        const opt_gemm_problem problem = opt_conv_products(conv);
        return opt_gemm_configure(&state->gemm, setup, &problem);
    }
    if (opt_channels_plan_for(&state->channels, setup->node, conv)) {
        state->path = ALONG_CHANNELS;
        setup->plan->kernel = opt_tile_depthwise_channels;
        return opt_request_workspace(setup, opt_channels_workspace(&state->channels));
    }
    state->path = ALONG_WIDTH;
    return opt_width_configure(&state->width, setup, conv);
}

static plumb_status run(const opt_call *call) {
    const conv_state *state = call->state;
    return state->path == AS_PRODUCTS      ? opt_gemm_run(&state->gemm, call)
           : state->path == ALONG_CHANNELS ? opt_channels_run(&state->channels, call)
                                           : opt_width_run(&state->width, call);
}

/* Conv takes the attributes that follow the first two. */
static const opt_attribute_rule attributes[] = {
    {"output_padding", OPT_INTS}, {"output_shape", OPT_INTS},
    {"auto_pad", OPT_TEXT},       {"clamp", OPT_FLOATS},
    {"dilations", OPT_INTS},      {"group", OPT_INT},
    {"kernel_shape", OPT_INTS},   {"pads", OPT_INTS},
    {"strides", OPT_INTS},        {0},
};

const opt_operator opt_conv = {
    .name = "Conv",
    .min_inputs = 2,
    .max_inputs = 3,
    .attributes = attributes + 2,
    .variant = &(const bool){false},
    .takes_blocks = true,
    .stages_packed_output = true,
    .takes_sink = true,
    .state_size = sizeof(conv_state),
    .configure = configure,
    .run = run,
};

const opt_operator opt_conv_transpose = {
    .name = "ConvTranspose",
    .min_inputs = 2,
    .max_inputs = 3,
    .attributes = attributes,
    .variant = &(const bool){true},
    .takes_blocks = true,
    .stages_packed_output = true,
    .takes_sink = true,
    .state_size = sizeof(conv_state),
    .configure = configure,
    .run = run,
};
