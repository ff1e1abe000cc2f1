/* Gemm and MatMul. */
#include "opt/core/attributes.h"
#include "opt/gemm/gemm.h"

/* Every tensor has the same batch axes and then two more. One that broadcasts has a stride of 0. */
typedef struct {
    opt_tensor a, b, c, output; /* [M, K], [K, N], [M, N] and [M, N] */
    opt_box region;
    /* Batch axes along which B stays the same join M, so that B is packed once for them all. */
    opt_side_axes position_axes;
    opt_box products; /* The other batch axes; all else has length 1. */
    opt_epilogue epilogue;
    opt_gemm_plan gemm;
} matmul_state;

static opt_tensor transposed(const opt_tensor *matrix) {
    opt_tensor view = *matrix;
    for (int axis = 0; axis < 2; axis++) {
        view.shape[axis] = matrix->shape[1 - axis];
        view.strides[axis] = matrix->strides[1 - axis];
    }
    view.quantized_axis = matrix->quantized_axis < 0 ? -1 : 1 - matrix->quantized_axis;
    return view;
}

static opt_tensor with_rank(const opt_tensor *tensor, int rank) {
    return opt_tensor_unsqueeze(tensor, 0, rank - tensor->rank);
}

/* Repeats an axis of extent 1. False if it has another extent than the one asked for. */
static bool stretch(opt_tensor *tensor, int axis, int64_t extent) {
    if (tensor->shape[axis] == 1) {
        tensor->shape[axis] = extent;
        tensor->strides[axis] = 0;
    }
    return tensor->shape[axis] == extent;
}

/* Brings two matrices, or stacks of them, to the same batch axes, and gives the product's shape. */
static plumb_status match_operands(matmul_state *state, const opt_setup *setup, int64_t *shape) {
    const int rank = (int)opt_max(state->a.rank, state->b.rank);
    state->a = with_rank(&state->a, rank);
    state->b = with_rank(&state->b, rank);
    if (state->a.shape[rank - 1] != state->b.shape[rank - 2]) {
        return opt_invalid(setup->message, "the columns of A and the rows of B differ in number");
    }
    for (int axis = 0; axis < rank - 2; axis++) {
        shape[axis] = state->a.shape[axis] == 1 ? state->b.shape[axis] : state->a.shape[axis];
        if (!stretch(&state->a, axis, shape[axis]) || !stretch(&state->b, axis, shape[axis])) {
            return opt_invalid(setup->message, "the batch axes of A and B do not broadcast");
        }
    }
    shape[rank - 2] = state->a.shape[rank - 2];
    shape[rank - 1] = state->b.shape[rank - 1];
    return PLUMB_OK;
}

static plumb_status broadcast_bias(opt_tensor *view, const opt_tensor *bias,
                                   const opt_tensor *output, plumb_message *message) {
    if (bias->rank > output->rank) {
        return opt_invalid(message, "C has more axes than the output");
    }
    *view = with_rank(bias, output->rank);
    for (int axis = 0; axis < output->rank; axis++) {
        if (!stretch(view, axis, output->shape[axis])) {
            return opt_invalid(message, "C does not broadcast to the output");
        }
    }
    return PLUMB_OK;
}

static void describe_product(const void *owner, const opt_call *call, int64_t number,
                             opt_product *product) {
    const matmul_state *state = owner;
    const opt_mix *mix = &state->epilogue.mix;
    const int rows = state->output.rank - 2;
    const int columns = rows + 1;
    opt_view a = opt_mix_operand(mix, OPT_ACTIVATIONS, &state->a, call);
    opt_view b = opt_mix_operand(mix, OPT_WEIGHTS, &state->b, call);
    opt_view c = opt_epilogue_bias(&state->epilogue, &state->c, call);
    opt_view output = opt_view_of(&state->output, call->output);

    int64_t index[PLUMB_MAX_RANK];
    opt_box_index(&state->products, number, index);
    for (int axis = 0; axis <= columns; axis++) {
        /* A batch axis that tells products apart is in no side, so only its start counts. */
        const opt_range kept = {index[axis], state->region.axes[axis].end};
        opt_view_narrow(&c, axis, kept);
        opt_view_narrow(&output, axis, kept);
        if (axis != columns) {
            opt_view_narrow(&a, axis, kept);
        }
        if (axis != rows) {
            opt_view_narrow(&b, axis, kept);
        }
    }
    const opt_side_axes row_axis = {1, {rows}};
    const opt_side_axes column_axis = {1, {columns}};
    product->operands[OPT_SIDE_POSITIONS].matrix =
        opt_matrix_of(&a, &state->position_axes, &column_axis);
    product->operands[OPT_SIDE_CHANNELS].matrix = opt_matrix_of(&b, &column_axis, &row_axis);
    product->to.output = opt_matrix_of(&output, &state->position_axes, &column_axis);
    product->to.bias = opt_matrix_of(&c, &state->position_axes, &column_axis);
    product->to.first_channel = index[columns];
}

static plumb_status plan_products(matmul_state *state, const opt_setup *setup, int depth_axis) {
    const opt_tensor *weights = setup->node->inputs[OPT_WEIGHTS];
    /* A side of a matrix has scales only if it is a single axis. */
    const bool joins_batches = !opt_mix_scales_positions(&state->epilogue.mix);
    const int rows = state->output.rank - 2;
    const int columns = rows + 1;
    OPT_TRY(broadcast_bias(&state->c, &state->epilogue.bias, &state->output, setup->message));
    if (opt_box_is_empty(&state->region)) {
        return PLUMB_OK;
    }
    opt_gemm_problem problem = {
        .positions = 1,
        .channels = opt_range_length(state->region.axes[columns]),
        .depth = state->b.shape[rows],
        .depths_of_a_scale =
            weights->quantized_axis == depth_axis ? weights->block_size : weights->block_size > 0,
        .channels_are_contiguous =
            state->output.strides[columns] == opt_dtype_size(state->output.dtype),
        .describe = describe_product,
        .owner = state,
        .epilogue = &state->epilogue,
    };
    state->products = state->region;
    for (int axis = 0; axis <= columns; axis++) {
        const bool is_position =
            axis == rows || (joins_batches && axis < rows && state->b.strides[axis] == 0);
        if (is_position) {
            state->position_axes.axes[state->position_axes.count++] = axis;
            problem.positions *= opt_range_length(state->region.axes[axis]);
        }
        if (is_position || axis == columns) {
            state->products.axes[axis].end = state->products.axes[axis].begin + 1;
        }
    }
    problem.products = opt_box_elements(&state->products);
    return opt_gemm_configure(&state->gemm, setup, &problem);
}

static plumb_status configure_gemm(void *memory, const opt_setup *setup) {
    matmul_state *state = memory;
    const opt_node *node = setup->node;
    bool transpose_a = false;
    bool transpose_b = false;
    OPT_TRY(opt_attribute_flag(setup, "transA", &transpose_a));
    OPT_TRY(opt_attribute_flag(setup, "transB", &transpose_b));
    if (node->inputs[0]->rank != 2 || node->inputs[1]->rank != 2) {
        return opt_invalid(setup->message, "A and B must be matrices");
    }
    opt_mix *mix = &state->epilogue.mix;
    OPT_TRY(opt_mix_configure(mix, setup, (opt_mix_rules){{transpose_a, !transpose_b}, true}));
    state->a = transpose_a ? transposed(&mix->operands[0]) : mix->operands[0];
    state->b = transpose_b ? transposed(&mix->operands[1]) : mix->operands[1];
    state->output = node->output;
    state->region = node->region;

    int64_t shape[PLUMB_MAX_RANK] = {0};
    OPT_TRY(match_operands(state, setup, shape));
    OPT_TRY(opt_expect_output_shape(setup, 2, shape));
    if (opt_input(node, 2)) {
        /* Checked here too, because the epilogue drops C when beta is 0. */
        OPT_TRY(broadcast_bias(&state->c, node->inputs[2], &node->output, setup->message));
    }
    const opt_epilogue_terms terms = {
        .channels = shape[1],
        .alpha = (float)opt_attribute_float(setup, "alpha", 1),
        .beta = opt_input(node, 2) ? (float)opt_attribute_float(setup, "beta", 1) : 0,
    };
    OPT_TRY(opt_epilogue_configure(&state->epilogue, setup, terms));
    return plan_products(state, setup, transpose_b);
}

static void restore_axis(matmul_state *state, int position) {
    state->output = opt_tensor_unsqueeze(&state->output, position, 1);
    state->region = opt_box_unsqueeze(&state->region, position, 1);
}

static plumb_status configure_mat_mul(void *memory, const opt_setup *setup) {
    matmul_state *state = memory;
    const opt_node *node = setup->node;
    const opt_tensor *a = node->inputs[0];
    const opt_tensor *b = node->inputs[1];
    if (a->rank == 0 || b->rank == 0) {
        return opt_invalid(setup->message, "A and B need at least one axis");
    }
    opt_mix *mix = &state->epilogue.mix;
    const opt_mix_rules rules = {{a->rank - 2, b->rank > 1 ? b->rank - 1 : -1}, true};
    OPT_TRY(opt_mix_configure(mix, setup, rules));
    /* A vector is a row on the left and a column on the right. The output lacks that axis. */
    state->a = opt_tensor_unsqueeze(&mix->operands[0], 0, a->rank == 1);
    state->b = opt_tensor_unsqueeze(&mix->operands[1], 1, b->rank == 1);
    int64_t shape[PLUMB_MAX_RANK] = {0};
    OPT_TRY(match_operands(state, setup, shape));
    const int rows = state->a.rank - 2;
    const int64_t channels = shape[rows + 1];
    if (a->rank == 1) {
        shape[rows] = channels;
    }
    OPT_TRY(opt_expect_output_shape(setup, rows + (a->rank > 1) + (b->rank > 1), shape));
    state->output = node->output;
    state->region = node->region;
    if (a->rank == 1) {
        restore_axis(state, rows);
    }
    if (b->rank == 1) {
        restore_axis(state, rows + 1);
    }
    const opt_epilogue_terms terms = {.channels = channels, .alpha = 1};
    OPT_TRY(opt_epilogue_configure(&state->epilogue, setup, terms));
    return plan_products(state, setup, (int)opt_max(b->rank - 2, 0));
}

static plumb_status run(const opt_call *call) {
    const matmul_state *state = call->state;
    return opt_gemm_run(&state->gemm, call);
}

static const opt_attribute_rule gemm_attributes[] = {
    {"alpha", OPT_FLOAT}, {"beta", OPT_FLOAT}, {"clamp", OPT_FLOATS},
    {"transA", OPT_INT},  {"transB", OPT_INT}, {0},
};

const opt_operator opt_gemm = {
    .name = "Gemm",
    .min_inputs = 2,
    .max_inputs = 3,
    .attributes = gemm_attributes,
    .takes_blocks = true,
    .stages_packed_output = true,
    .takes_sink = true,
    .state_size = sizeof(matmul_state),
    .configure = configure_gemm,
    .run = run,
};

const opt_operator opt_mat_mul = {
    .name = "MatMul",
    .min_inputs = 2,
    .max_inputs = 2,
    .takes_blocks = true,
    .stages_packed_output = true,
    .takes_sink = true,
    .state_size = sizeof(matmul_state),
    .configure = configure_mat_mul,
    .run = run,
};
