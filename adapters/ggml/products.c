/* Gemm and MatMul, on floats and on Q4_0, Q8_0 and MXFP4 blocks. */
#include <ggml-alloc.h>

#include "adapters/ggml/graph.h"

#define BLOCK 32

static enum ggml_type block_type(const plumb_tensor *weights) {
    switch (weights->dtype) {
    case PLUMB_QS4:
    case PLUMB_QU4:
        return GGML_TYPE_Q4_0;
    case PLUMB_QS8:
        return GGML_TYPE_Q8_0;
    case PLUMB_F4E2M1:
        return GGML_TYPE_MXFP4;
    default:
        return GGML_TYPE_COUNT;
    }
}

/* A block is its scale, and then its codes. A byte of 4-bit codes has those of i and i + 16. */
static uint8_t *write_block(const plumb_product *product, const void *weights, int64_t n, int64_t k,
                            uint8_t *next) {
    const plumb_tensor *w = product->weights;
    const float scale = w->scale_count ? w->scales[plumb_weight_scale_index(product, n, k)] : 1;
    if (w->dtype == PLUMB_F4E2M1) {
        *next++ = (uint8_t)(ilogbf(scale) + 127);
    } else {
        const ggml_fp16_t half = ggml_fp32_to_fp16(scale);
        next = mempcpy(next, &half, sizeof half);
    }
    const int shift = w->dtype == PLUMB_QS4 ? 8 : 0;
    for (int i = 0; i < (w->dtype == PLUMB_QS8 ? BLOCK : BLOCK / 2); i++) {
        const int code = plumb_weight_code(product, weights, n, k + i) + shift;
        *next++ = w->dtype == PLUMB_QS8
                      ? code
                      : code | (plumb_weight_code(product, weights, n, k + i + 16) + shift) << 4;
    }
    return next;
}

static const char *write_blocks(graph *self, const plumb_arguments *arguments) {
    uint8_t *next = self->restated->data;
    for (int64_t n = 0; n < self->product.n; n++) {
        for (int64_t k = 0; k < self->product.k; k += BLOCK) {
            next = write_block(&self->product, arguments->inputs[1], n, k, next);
        }
    }
    if (self->repacked) {
        ggml_backend_tensor_set(self->repacked, self->restated->data, 0,
                                ggml_nbytes(self->restated));
    }
    return NULL;
}

/* As llama.cpp does, the weights go into a buffer that repacks them if it takes the product. */
static value repacked_product(graph *self, value x) {
    ggml_backend_reg_t registry = ggml_backend_cpu_reg();
    ggml_backend_dev_t processor = ggml_backend_reg_dev_get(registry, 0);
    const ggml_backend_dev_get_extra_bufts_t list =
        (ggml_backend_dev_get_extra_bufts_t)ggml_backend_reg_get_proc_address(
            registry, "ggml_backend_dev_get_extra_bufts");
    for (ggml_backend_buffer_type_t *type = list(processor); type && *type; type++) {
        if (strcmp(ggml_backend_buft_name(*type), "CPU_REPACK") == 0 &&
            !ggml_is_empty(self->restated)) {
            self->repacked_context = ggml_init((struct ggml_init_params){
                .mem_size = 2 * ggml_tensor_overhead(), .no_alloc = true});
            value weights = ggml_dup_tensor(self->repacked_context, self->restated);
            self->repacked_buffer =
                ggml_backend_alloc_ctx_tensors_from_buft(self->repacked_context, *type);
            if (weights->extra &&
                ggml_backend_dev_supports_op(processor,
                                             ggml_mul_mat(self->repacked_context, weights, x))) {
                self->repacked = weights;
                return ggml_mul_mat(self->context, weights, x);
            }
        }
    }
    return NULL;
}

static value product_of_blocks(graph *self, value x) {
    const plumb_product *product = &self->product;
    const char *obstacle = plumb_as_product(self->job, &self->product);
    if (!require(self, !obstacle, obstacle) || !has_f32_rows(self, x)) {
        return NULL;
    }
    const plumb_tensor *w = product->weights;
    const int64_t block = plumb_weight_block(product);
    if (!require(
            self,
            product->k % BLOCK == 0 && (block % BLOCK == 0 || block >= product->k) &&
                plumb_is_symmetric(w) &&
                plumb_scales_fit(w, w->dtype == PLUMB_F4E2M1 ? PLUMB_SCALE_E8M0 : PLUMB_SCALE_F16),
            "ggml's blocks are 32 along K, symmetric, with f16 or for MXFP4 e8m0 scales")) {
        return NULL;
    }
    value weights = restated_tensor(self, block_type(w), (int64_t[]){product->k, product->n, 1, 1});
    self->restate = write_blocks;
    value repacked = repacked_product(self, x);
    snprintf(self->kernel, sizeof self->kernel, "%s%s", ggml_type_name(weights->type),
             repacked ? "_repacked" : "");
    return repacked ? repacked : ggml_mul_mat(self->context, weights, x);
}

static value product_of_floats(graph *self, value x) {
    const plumb_request *job = self->job;
    struct ggml_context *context = self->context;
    value w = input_of(self, job, 1);
    if (!w || !require(self, x->type == GGML_TYPE_F32 || x->type == w->type,
                       "the input is f32, or as the weights are")) {
        return NULL;
    }
    if (plumb_int_of(job, "transA")) {
        x = ggml_cont(context, ggml_transpose(context, x));
    }
    if (!plumb_int_of(job, "transB") && job->in[1].rank > 1) {
        w = ggml_cont(context, ggml_transpose(context, w));
    }
    snprintf(self->kernel, sizeof self->kernel, "%s", ggml_type_name(w->type));
    return require(self,
                   w->nb[0] == ggml_type_size(w->type) && x->nb[0] == ggml_type_size(x->type) &&
                       !ggml_is_transposed(w) && w->ne[2] && w->ne[3] &&
                       (w->ne[2] == 1 || w->ne[2] == x->ne[2]) &&
                       (w->ne[3] == 1 || w->ne[3] == x->ne[3]),
                   "ggml takes contiguous rows, and broadcasts only the weights")
               ? ggml_mul_mat(context, w, x)
               : NULL;
}

value product(graph *self, const plumb_request *stage, value x) {
    struct ggml_context *context = self->context;
    value y = block_type(&stage->in[1]) == GGML_TYPE_COUNT ? product_of_floats(self, x)
                                                           : product_of_blocks(self, x);
    if (y && plumb_factor_of(stage, "alpha") != 1) {
        y = ggml_scale(context, y, plumb_factor_of(stage, "alpha"));
    }
    if (!y || !stage->present[2]) {
        return y;
    }
    value bias = input_of(self, stage, 2);
    return require(self, plumb_factor_of(stage, "beta") == 1, "the adapter has no beta") &&
                   has_f32_rows(self, bias)
               ? ggml_add(context, y, bias)
               : NULL;
}
