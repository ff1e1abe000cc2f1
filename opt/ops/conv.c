/* Conv and ConvTranspose: their rules, and the choice of a path. */
#include "opt/conv/border.h"
#include "opt/conv/depthwise.h"
#include "opt/conv/products.h"
#include "opt/core/attributes.h"
#include "opt/core/checks.h"

typedef struct {
    opt_convolution conv;
    bool is_depthwise;
    opt_depthwise_plan depthwise;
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
    OPT_TRY(opt_expect_input_type(setup, 0, OPT_REAL_TYPES));
    const opt_epilogue_terms terms = {.weights_channel_axis = conv->transposed ? 1 : 0,
                                      .channels = channels,
                                      .alpha = 1,
                                      .beta = 1};
    OPT_TRY(opt_epilogue_configure(&conv->epilogue, setup, terms));
    conv->input = opt_tensor_as_volume(node->inputs[0]);
    conv->weights = opt_tensor_as_volume(node->inputs[1]);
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
    state->is_depthwise = opt_depthwise_suits(&state->conv);
    if (state->is_depthwise) {
        return opt_depthwise_configure(&state->depthwise, setup, &state->conv);
    }
    const opt_gemm_problem problem = opt_conv_products(&state->conv);
    return opt_gemm_configure(&state->gemm, setup, &problem);
}

static void border_share(const opt_call *call, opt_share share) {
    const conv_state *state = call->state;
    opt_border_clear(&state->conv, &state->depthwise.access, call, share);
}

static void depthwise_share(const opt_call *call, opt_share share) {
    const conv_state *state = call->state;
    opt_depthwise_run_share(&state->depthwise, &state->conv, call, share);
}

static plumb_status run(const opt_call *call) {
    const conv_state *state = call->state;
    if (!state->is_depthwise) {
        return opt_gemm_run(&state->gemm, call);
    }
    OPT_TRY(
        opt_parallel(call, opt_border_work(&state->conv, &state->depthwise.access), border_share));
    return opt_parallel(call, state->depthwise.work, depthwise_share);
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
    .state_size = sizeof(conv_state),
    .configure = configure,
    .run = run,
};
