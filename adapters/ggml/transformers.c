/* Flash attention and RoPE. */
#include "adapters/ggml/graph.h"

enum { MASK = 3, COSINES = 1, SINES = 2, POSITIONS = 3 };

static const void *element_of(const plumb_tensor *tensor, const void *data, const int64_t *at) {
    return (const char *)data + plumb_broadcast_offset(tensor, at, GGML_MAX_DIMS);
}

/* A tensor of three axes is [batch, tokens, heads * size]. Returns [batch, heads, tokens, size]. */
static plumb_tensor by_heads(const plumb_tensor *tensor, int64_t heads) {
    if (tensor->rank == GGML_MAX_DIMS || heads == 0) {
        return *tensor;
    }
    plumb_tensor view = plumb_with_unit_axis(tensor, 2);
    view.shape[2] = heads;
    view.shape[3] /= heads;
    view.strides[2] = view.shape[3] * view.strides[3];
    return plumb_transposed(&view, 1, 2);
}

/* ggml has one kind of mask: f16, dense, and added to the scores. */
static const char *write_mask(graph *self, const plumb_arguments *arguments) {
    const plumb_request *job = self->job;
    const int64_t *extents = self->restated->ne;
    const bool is_causal = plumb_int_of(job, "is_causal");
    const ggml_fp16_t hidden = ggml_fp32_to_fp16(-INFINITY);
    for (int64_t i = 0; i < ggml_nelements(self->restated); i++) {
        const int64_t row = i / extents[0];
        const int64_t at[] = {row / extents[1] / extents[2], row / extents[1] % extents[2],
                              row % extents[1], i % extents[0]};
        ggml_fp16_t added = 0;
        if (job->present[MASK]) {
            const void *stated = element_of(&job->in[MASK], arguments->inputs[MASK], at);
            added = job->in[MASK].dtype == PLUMB_F16 ? *(const ggml_fp16_t *)stated
                    : *(const uint8_t *)stated       ? 0
                                                     : hidden;
        }
        ((ggml_fp16_t *)self->restated->data)[i] = is_causal && at[3] > at[2] ? hidden : added;
    }
    return NULL;
}

static value mask_for(graph *self, value q, value k) {
    const plumb_request *job = self->job;
    if (!job->present[MASK] && !plumb_int_of(job, "is_causal")) {
        return NULL;
    }
    int64_t extents[] = {k->ne[1], q->ne[1], 1, 1};
    if (job->present[MASK]) {
        const plumb_tensor stated = plumb_with_rank(&job->in[MASK], GGML_MAX_DIMS);
        require(self,
                (stated.dtype == PLUMB_F16 || stated.dtype == PLUMB_BOOL) &&
                    stated.shape[3] == extents[0] && stated.shape[0] && stated.shape[1],
                "ggml's mask is f16, and covers all keys");
        extents[2] = stated.shape[1];
        extents[3] = stated.shape[0];
    }
    self->restate = write_mask;
    return restated_tensor(self, GGML_TYPE_F16, extents);
}

static value heads_of(graph *self, int input, const char *count) {
    const plumb_tensor view = by_heads(&self->job->in[input], plumb_int_of(self->job, count));
    value heads = view_of(self, &view, input);
    require(self, heads && heads->nb[0] == ggml_type_size(heads->type), "heads are contiguous");
    return heads;
}

value attention(graph *self, const plumb_request *stage, value x) {
    (void)x;
    struct ggml_context *context = self->context;
    value q = heads_of(self, 0, "q_num_heads");
    value k = heads_of(self, 1, "kv_num_heads");
    value v = heads_of(self, 2, "kv_num_heads");
    for (int input = MASK + 1; input < stage->input_count; input++) {
        require(self, !stage->present[input], "ggml is given its cache whole");
    }
    if (self->obstacle ||
        !require(self, k->type != GGML_TYPE_BF16 && v->type == k->type && k->ne[2] && k->ne[3],
                 "the adapter takes heads of keys and values of one type, f32 or f16")) {
        return NULL;
    }
    value mask = mask_for(self, q, k);
    if (self->obstacle) {
        return NULL;
    }
    q = q->type == GGML_TYPE_F32 ? q : ggml_cast(context, q, GGML_TYPE_F32);
    const float scale = plumb_attribute_of(stage, "scale") ? plumb_float_of(stage, "scale")
                                                           : 1 / sqrtf((float)q->ne[0]);
    value y =
        ggml_flash_attn_ext(context, q, k, v, mask, scale, 0, plumb_float_of(stage, "softcap"));
    return stage->in->rank == GGML_MAX_DIMS ? ggml_permute(context, y, 0, 2, 1, 3) : y;
}

/* ONNX takes any tables, and ggml works out its own from the positions. With the base that it is
 * given, pair i turns by exactly position / 2^i. */
static const char *write_positions(graph *self, const plumb_arguments *arguments) {
    const plumb_request *job = self->job;
    const int64_t tokens = job->in[POSITIONS].shape[1];
    for (int64_t i = 0; i < self->restated->ne[0]; i++) {
        const int64_t position =
            *(const int64_t *)element_of(&job->in[POSITIONS], arguments->inputs[POSITIONS],
                                         (int64_t[]){0, 0, i / tokens, i % tokens});
        ((int32_t *)self->restated->data)[i] = (int32_t)position;
        for (int pair = 0; pair < job->in[COSINES].shape[1]; pair++) {
            const int64_t at[] = {0, 0, position, pair};
            const float angle = ldexpf((float)position, -pair);
            const float *cosine = element_of(&job->in[COSINES], arguments->inputs[COSINES], at);
            const float *sine = element_of(&job->in[SINES], arguments->inputs[SINES], at);
            if (*cosine != cosf(angle) || *sine != sinf(angle)) {
                return "ggml takes no tables, so they must be those of the angles position / 2^i";
            }
        }
    }
    return NULL;
}

value rotary_embedding(graph *self, const plumb_request *stage, value x) {
    struct ggml_context *context = self->context;
    const int64_t pairs = stage->in[COSINES].shape[1];
    if (!has_f32_rows(self, x) ||
        !require(self,
                 stage->present[POSITIONS] && stage->in[POSITIONS].dtype == PLUMB_S64 &&
                     pairs > 0 && pairs <= 64 && (pairs & (pairs - 1)) == 0,
                 "the adapter takes positions, and a power of two of pairs")) {
        return NULL;
    }
    x = heads_of(self, 0, "num_heads");
    if (!require(self, x && x->ne[3] == 1, "ggml has one row of positions")) {
        return NULL;
    }
    self->restate = write_positions;
    value y = ggml_rope_ext(context, ggml_permute(context, x, 0, 2, 1, 3),
                            restated_tensor(self, GGML_TYPE_I32, (int64_t[]){x->ne[1], 1, 1, 1}),
                            NULL, (int)(2 * pairs),
                            plumb_int_of(stage, "interleaved") ? GGML_ROPE_TYPE_NORMAL
                                                               : GGML_ROPE_TYPE_NEOX,
                            0, ldexpf(1, (int)pairs), 1, 0, 1, 0, 0);
    return stage->in->rank == GGML_MAX_DIMS ? ggml_permute(context, y, 0, 2, 1, 3) : y;
}
