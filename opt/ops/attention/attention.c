/* The rules of Attention. */
#include "opt/ops/attention/attention.h"

#include "opt/core/attributes.h"
#include "opt/core/broadcast.h"
#include "opt/core/checks.h"

#include <math.h>

static plumb_status check_types(const opt_setup *setup) {
    const opt_node *node = setup->node;
    const unsigned of_keys = OPT_FLOAT_TYPES & 1U << node->inputs[OPT_Q]->dtype;
    const unsigned of_values = OPT_FLOAT_TYPES & 1U << node->inputs[OPT_V]->dtype;
    const unsigned of_mask = OPT_FLOAT_TYPES | OPT_INTEGER_TYPES | 1U << PLUMB_BOOL;
    const unsigned types[] = {of_keys, of_keys,   of_values,      of_mask,
                              of_keys, of_values, OPT_INDEX_TYPES};
    for (int i = 0; i < OPT_ATTENTION_INPUTS; i++) {
        OPT_TRY(opt_expect_input_type(setup, i, types[i]));
    }
    return opt_expect_output_type(setup, of_keys);
}

static plumb_status read_heads(opt_attention *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    for (int i = OPT_Q; i <= OPT_V; i++) {
        const char *name = i == OPT_Q ? "q_num_heads" : "kv_num_heads";
        OPT_TRY(opt_heads_view(setup, node->inputs[i], opt_attribute_int(setup, name, 0),
                               &self->inputs[i]));
        const int64_t heads = self->inputs[i].shape[OPT_HEAD];
        if (node->inputs[i]->rank != node->inputs[OPT_Q]->rank ||
            opt_attribute_int(setup, name, heads) != heads) {
            return opt_invalid(setup->message, "Q, K and V need one rank, and the stated heads");
        }
    }
    const int64_t *q = self->inputs[OPT_Q].shape;
    const int64_t *k = self->inputs[OPT_K].shape;
    const int64_t *v = self->inputs[OPT_V].shape;
    if (k[OPT_SAMPLE] != q[OPT_SAMPLE] || k[OPT_FEATURE] != q[OPT_FEATURE] ||
        memcmp(k, v, OPT_FEATURE * sizeof *k) != 0) {
        return opt_invalid(setup->message, "the extents of Q, K and V do not agree");
    }
    if (k[OPT_HEAD] < 1 || q[OPT_HEAD] % k[OPT_HEAD] != 0) {
        return opt_invalid(setup->message, "the heads of K must divide those of Q");
    }
    self->group = q[OPT_HEAD] / k[OPT_HEAD];
    self->depth = q[OPT_FEATURE];
    self->value_depth = v[OPT_FEATURE];
    const int64_t shape[] = {q[OPT_SAMPLE], q[OPT_HEAD], q[OPT_TOKEN], v[OPT_FEATURE]};
    const int64_t flat[] = {q[OPT_SAMPLE], q[OPT_TOKEN], opt_size_mul(q[OPT_HEAD], v[OPT_FEATURE])};
    const int rank = node->inputs[OPT_Q]->rank;
    OPT_TRY(opt_expect_output_shape(setup, rank, rank == OPT_HEADS_RANK ? shape : flat));
    return opt_heads_view(setup, &node->output, q[OPT_HEAD], &self->output);
}

static plumb_status expect_output(const opt_setup *setup, int position, plumb_dtype dtype,
                                  const int64_t *shape) {
    const opt_tensor *output = opt_output(setup->node, position);
    if (output &&
        (output->dtype != dtype || !opt_tensor_has_shape(output, OPT_HEADS_RANK, shape))) {
        return opt_invalid(setup->message, "output %d has the wrong type or shape", position);
    }
    return PLUMB_OK;
}

/* The keys or the values: their past, and the copies that make their present. */
static plumb_status read_cache(opt_attention *self, const opt_setup *setup, int fresh, int past,
                               int present) {
    const opt_node *node = setup->node;
    opt_tensor whole = self->inputs[fresh];
    whole.shape[OPT_TOKEN] = self->past_keys;
    self->inputs[past] = opt_input(node, past) ? *node->inputs[past] : whole;
    if (!opt_tensor_has_shape(&self->inputs[past], OPT_HEADS_RANK, whole.shape)) {
        return opt_invalid(setup->message, "past_key and past_value do not fit K and V");
    }
    whole.shape[OPT_TOKEN] = self->keys;
    OPT_TRY(expect_output(setup, present, whole.dtype, whole.shape));
    const int sources[] = {past, fresh};
    const opt_range keys[] = {{0, self->past_keys}, {self->past_keys, self->keys}};
    for (int i = 0; opt_output(node, present) && i < 2; i++) {
        opt_copy *copy = &self->presents[2 * (present - OPT_PRESENT_K) + i];
        *copy = (opt_copy){{*node->outputs[present], self->inputs[sources[i]]},
                           .output = present,
                           .input = sources[i]};
        opt_copy_narrow(copy, OPT_COPY_TO, OPT_TOKEN, keys[i]);
        opt_copy_plan(copy, NULL);
    }
    return PLUMB_OK;
}

static plumb_status read_keys(opt_attention *self, const opt_setup *setup) {
    const opt_tensor *past = opt_input(setup->node, OPT_PAST_K);
    const opt_tensor *counts = opt_input(setup->node, OPT_KEY_COUNTS);
    if (!past != !opt_input(setup->node, OPT_PAST_V) || (past && counts)) {
        return opt_invalid(setup->message,
                           "past_key and past_value come together, and without nonpad_kv_seqlen");
    }
    if (counts && !opt_tensor_has_shape(counts, 1, self->inputs[OPT_Q].shape)) {
        return opt_invalid(setup->message, "nonpad_kv_seqlen needs one element for each sample");
    }
    self->past_keys = past ? past->shape[OPT_TOKEN] : 0;
    self->keys = opt_size_add(self->past_keys, self->inputs[OPT_K].shape[OPT_TOKEN]);
    if (self->keys == OPT_OVERFLOW) {
        return opt_unsupported(setup->message, "the number of keys does not fit in 63 bits");
    }
    OPT_TRY(read_cache(self, setup, OPT_K, OPT_PAST_K, OPT_PRESENT_K));
    return read_cache(self, setup, OPT_V, OPT_PAST_V, OPT_PRESENT_V);
}

static plumb_status read_scores(opt_attention *self, const opt_setup *setup) {
    const opt_tensor *mask = opt_input(setup->node, OPT_MASK);
    opt_tensor scores = self->inputs[OPT_Q];
    scores.shape[OPT_FEATURE] = self->keys;
    OPT_TRY(expect_output(setup, OPT_REPORTED_SCORES, scores.dtype, scores.shape));
    if (!mask) {
        return PLUMB_OK;
    }
    if (mask->rank > 0) {
        scores.shape[OPT_FEATURE] = opt_min(mask->shape[mask->rank - 1], self->keys);
    }
    if (mask->rank > 0 && mask->shape[mask->rank - 1] > self->keys) {
        return opt_invalid(setup->message, "attn_mask is longer than the keys");
    }
    return opt_broadcast(setup, mask, &scores, &self->inputs[OPT_MASK]);
}

static plumb_status read_attributes(opt_attention *self, const opt_setup *setup) {
    enum { ONNX_F32 = 1, ONNX_F16 = 10, ONNX_F64 = 11, ONNX_BF16 = 16 };
    const int64_t precision = opt_attribute_int(setup, "softmax_precision", ONNX_F32);
    const int64_t mode = opt_attribute_int(setup, "qk_matmul_output_mode", OPT_SCALED);
    if (mode < OPT_SCALED || mode > OPT_NORMALIZED) {
        return opt_invalid(setup->message, "qk_matmul_output_mode must be 0 to 3");
    }
    if (precision != ONNX_F32 && precision != ONNX_F16 && precision != ONNX_F64 &&
        precision != ONNX_BF16) {
        return opt_invalid(setup->message, "softmax_precision must name a float");
    }
    self->reported = (opt_score_stage)mode;
    self->scale = (float)opt_attribute_float(setup, "scale", 1 / sqrt((double)self->depth));
    self->softcap = (float)opt_attribute_float(setup, "softcap", 0);
    return opt_attribute_flag(setup, "is_causal", &self->is_causal);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    opt_attention *self = state;
    OPT_TRY(check_types(setup));
    OPT_TRY(read_heads(self, setup));
    OPT_TRY(read_keys(self, setup));
    OPT_TRY(read_scores(self, setup));
    OPT_TRY(read_attributes(self, setup));
    self->region = opt_heads_region_of(setup->node, &self->output);
    return opt_attention_plan(self, setup);
}

static const opt_attribute_rule attributes[] = {
    {"is_causal", OPT_INT},
    {"q_num_heads", OPT_INT},
    {"kv_num_heads", OPT_INT},
    {"scale", OPT_FLOAT},
    {"softcap", OPT_FLOAT},
    {"softmax_precision", OPT_INT},
    {"qk_matmul_output_mode", OPT_INT},
    {0},
};

const opt_operator opt_attention_operator = {
    .name = "Attention",
    .min_inputs = 3,
    .max_inputs = OPT_ATTENTION_INPUTS,
    .optional_outputs = OPT_REPORTED_SCORES,
    .attributes = attributes,
    .state_size = sizeof(opt_attention),
    .configure = configure,
    .run = opt_attention_run,
};
