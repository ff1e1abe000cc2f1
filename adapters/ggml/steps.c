/* The operators that keep their input's shape, and so can also follow another. */
#include "adapters/ggml/graph.h"

typedef struct {
    const char *op;
    translation *translate;
    value (*of_one)(struct ggml_context *, value);
    value (*of_two)(struct ggml_context *, value, value);
} step_row;

static const step_row *row_of(const plumb_request *stage);

static value unary(graph *self, const plumb_request *stage, value x) {
    return require(self, plumb_factor_of(stage, "alpha") == 1, "ggml has no alpha here") &&
                   require(self, ggml_is_contiguous_rows(x), "ggml takes contiguous rows")
               ? row_of(stage)->of_one(self->context, x)
               : NULL;
}

static value f32_unary(graph *self, const plumb_request *stage, value x) {
    return has_f32_rows(self, x) ? unary(self, stage, x) : NULL;
}

static value gelu(graph *self, const plumb_request *stage, value x) {
    return require(self, plumb_word_is(stage, "approximate", "none"),
                   "ggml looks the tanh form up in a table of f16")
               ? f32_unary(self, stage, x)
               : NULL;
}

static value leaky_relu(graph *self, const plumb_request *stage, value x) {
    return has_f32_rows(self, x) && require(self, ggml_is_contiguous_1(x), "rows must step evenly")
               ? ggml_leaky_relu(self->context, x, plumb_float_of(stage, "alpha"), false)
               : NULL;
}

/* ggml_clamp works in place, so it gets a copy. */
static value clip(graph *self, const plumb_request *stage, value x) {
    const float low = plumb_float_of(stage, "min");
    const float high = plumb_float_of(stage, "max");
    return has_f32_rows(self, x) &&
                   require(self, low <= high, "ggml has no rule for crossed limits")
               ? ggml_clamp(self->context, ggml_cont(self->context, x), low, high)
               : NULL;
}

static value binary(graph *self, const plumb_request *stage, value x) {
    value y = input_of(self, stage, 1);
    return y && require(self,
                        x->nb[0] == ggml_type_size(x->type) && ggml_can_repeat(y, x) &&
                            ggml_nelements(x) == plumb_element_count(&stage->out) &&
                            (y->type == x->type || y->type == GGML_TYPE_F32),
                        "ggml takes contiguous rows, and broadcasts only the second operand")
               ? row_of(stage)->of_two(self->context, x, y)
               : NULL;
}

static bool works_on_rows(graph *self, const plumb_request *stage, value x) {
    return has_f32_rows(self, x) &&
           require(self, plumb_int_of(stage, "axis") == stage->in->rank - 1, "ggml works on rows");
}

static value softmax(graph *self, const plumb_request *stage, value x) {
    return works_on_rows(self, stage, x) &&
                   require(self, ggml_is_contiguous(x), "ggml takes no gaps")
               ? ggml_soft_max(self->context, x)
               : NULL;
}

value with_scale_and_bias(graph *self, const plumb_request *stage, value x, int channel_axis) {
    for (int input = 1; input <= 2 && x; input++) {
        if (stage->present[input]) {
            plumb_tensor view = stage->in[input];
            for (int later = channel_axis + 1; later < stage->in->rank; later++) {
                view = plumb_with_unit_axis(&view, view.rank);
            }
            value operand = view_of(self, &view, stage->input_offset + input);
            x = has_f32_rows(self, operand)
                    ? (input == 1 ? ggml_mul : ggml_add)(self->context, x, operand)
                    : NULL;
        }
    }
    return x;
}

static value row_norm(graph *self, const plumb_request *stage, value x) {
    const float epsilon = plumb_float_of(stage, "epsilon");
    if (!works_on_rows(self, stage, x) || !require(self, epsilon >= 0, "epsilon is negative")) {
        return NULL;
    }
    x = (plumb_op_is(stage, "RMSNormalization") ? ggml_rms_norm : ggml_norm)(self->context, x,
                                                                             epsilon);
    return with_scale_and_bias(self, stage, x, stage->in->rank - 1);
}

static value l2_norm(graph *self, const plumb_request *stage, value x) {
    return works_on_rows(self, stage, x) &&
                   require(self, plumb_int_of(stage, "p") == 2, "p must be 2")
               ? ggml_l2_norm(self->context, x, 0x1p-126F)
               : NULL;
}

static value group_norm(graph *self, const plumb_request *stage, value x) {
    if (!has_f32_rows(self, x) || !require(self, stage->in->rank == 4, "ggml takes images")) {
        return NULL;
    }
    const int64_t groups =
        plumb_op_is(stage, "GroupNormalization") ? plumb_int_of(stage, "num_groups") : x->ne[2];
    x = ggml_group_norm(self->context, x, (int)groups, plumb_float_of(stage, "epsilon"));
    return with_scale_and_bias(self, stage, x, 1);
}

static const step_row *row_of(const plumb_request *stage) {
    static const step_row rows[] = {
        {"Abs", unary, .of_one = ggml_abs},
        {"Neg", unary, .of_one = ggml_neg},
        {"Sign", unary, .of_one = ggml_sgn},
        {"Relu", unary, .of_one = ggml_relu},
        {"Elu", unary, .of_one = ggml_elu},
        {"Tanh", unary, .of_one = ggml_tanh},
        {"Sigmoid", unary, .of_one = ggml_sigmoid},
        {"HardSwish", unary, .of_one = ggml_hardswish},
        {"Softplus", unary, .of_one = ggml_softplus},
        {"Exp", unary, .of_one = ggml_exp},
        {"Log", unary, .of_one = ggml_log},
        {"Sqrt", unary, .of_one = ggml_sqrt},
        {"Sin", unary, .of_one = ggml_sin},
        {"Cos", unary, .of_one = ggml_cos},
        {"Floor", unary, .of_one = ggml_floor},
        {"Ceil", unary, .of_one = ggml_ceil},
        {"Swish", f32_unary, .of_one = ggml_silu},
        {"Gelu", gelu, .of_one = ggml_gelu_erf},
        {"Add", binary, .of_two = ggml_add},
        {"Sub", binary, .of_two = ggml_sub},
        {"Mul", binary, .of_two = ggml_mul},
        {"Div", binary, .of_two = ggml_div},
        {"LeakyRelu", .translate = leaky_relu},
        {"Clip", .translate = clip},
        {"Softmax", .translate = softmax},
        {"LayerNormalization", .translate = row_norm},
        {"RMSNormalization", .translate = row_norm},
        {"LpNormalization", .translate = l2_norm},
        {"GroupNormalization", .translate = group_norm},
        {"InstanceNormalization", .translate = group_norm},
    };
    return PLUMB_ROW_OF(stage, rows);
}

translation *step_translation(const plumb_request *stage) {
    return row_of(stage) ? row_of(stage)->translate : NULL;
}
