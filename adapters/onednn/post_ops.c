/* The operators that oneDNN has both as primitives and as post-ops of other primitives. */
#include "adapters/onednn/program.h"

static const element_rule eltwise_rules[] = {
    {"Relu", dnnl_eltwise_relu},
    {"LeakyRelu", dnnl_eltwise_relu},
    {"Clip", dnnl_eltwise_clip},
    {"Elu", dnnl_eltwise_elu},
    {"Sigmoid", dnnl_eltwise_logistic},
    {"Tanh", dnnl_eltwise_tanh},
    {"HardSwish", dnnl_eltwise_hardswish},
    {"Gelu", dnnl_eltwise_gelu_erf},
    {"Exp", dnnl_eltwise_exp},
    {"Log", dnnl_eltwise_log},
    {"Sqrt", dnnl_eltwise_sqrt},
    {"Abs", dnnl_eltwise_abs},
    {"Swish", dnnl_eltwise_swish},
    {"Round", dnnl_eltwise_round},
    {"Mish", dnnl_eltwise_mish},
    {"Softplus", dnnl_eltwise_soft_relu},
    {"HardSigmoid", dnnl_eltwise_hardsigmoid},
};

static const element_rule binary_rules[] = {
    {"Add", dnnl_binary_add}, {"Sub", dnnl_binary_sub}, {"Mul", dnnl_binary_mul},
    {"Div", dnnl_binary_div}, {"Min", dnnl_binary_min}, {"Max", dnnl_binary_max},
};

const element_rule *eltwise_rule(const plumb_request *job) {
    return PLUMB_ROW_OF(job, eltwise_rules);
}

const element_rule *binary_rule(const plumb_request *job) {
    return PLUMB_ROW_OF(job, binary_rules);
}

eltwise_form eltwise_form_of(const plumb_request *job) {
    if (plumb_op_is(job, "Clip")) {
        return (eltwise_form){dnnl_eltwise_clip, plumb_float_of(job, "min"),
                              plumb_float_of(job, "max")};
    }
    if (plumb_op_is(job, "HardSwish")) {
        return (eltwise_form){dnnl_eltwise_hardswish, 1.0F / 6, 0.5F};
    }
    return (eltwise_form){plumb_word_is(job, "approximate", "tanh") ? dnnl_eltwise_gelu_tanh
                                                                    : eltwise_rule(job)->algorithm,
                          plumb_op_is(job, "Softplus") ? 1 : plumb_float_of(job, "alpha"),
                          plumb_float_of(job, "beta")};
}

static void append_eltwise(program *self, dnnl_post_ops_t fused, eltwise_form form) {
    ATTEMPT(self, dnnl_post_ops_append_eltwise(fused, form.algorithm, form.alpha, form.beta));
}

static void append_step(program *self, dnnl_post_ops_t fused, const plumb_request *next) {
    if (eltwise_rule(next)) {
        append_eltwise(self, fused, eltwise_form_of(next));
        return;
    }
    if (!require(self, binary_rule(next) && next->input_count == 2, "oneDNN has no such post-op") ||
        !require(self, next->in[1].scale_count == 0, "the operand of a post-op has no scale")) {
        return;
    }
    const plumb_tensor aligned = plumb_with_rank(&next->in[1], next->out.rank);
    memory_desc operand = memory_of(self, &aligned);
    pass(&self->main, DNNL_ARG_ATTR_MULTIPLE_POST_OP(dnnl_post_ops_len(fused)) | DNNL_ARG_SRC_1,
         operand, next->input_offset + 1);
    ATTEMPT(self, dnnl_post_ops_append_binary(fused, binary_rule(next)->algorithm, operand));
}

void set_post_ops(program *self) {
    const plumb_request *job = self->job;
    dnnl_post_ops_t fused = NULL;
    ATTEMPT(self, dnnl_post_ops_create(&fused));
    if (plumb_attribute_of(job, "clamp")) {
        append_eltwise(
            self, fused,
            (eltwise_form){dnnl_eltwise_clip, (float)self->shape.low, (float)self->shape.high});
    }
    for (int i = 0; i < job->step_count; i++) {
        append_step(self, fused, &job->steps[i]);
    }
    ATTEMPT(self, dnnl_primitive_attr_set_post_ops(self->main.attributes, fused));
    dnnl_post_ops_destroy(fused);
    self->has_post_ops = true;
}
