/* Faults of ggml's CPU backend, shown by calls to the library alone. */
#include <ggml-alloc.h>
#include <ggml-backend.h>
#include <ggml-cpu.h>
#include <stdlib.h>

#include "adapters/test/confirm.h"

typedef struct ggml_tensor *tensor;

static struct ggml_context *context;

static tensor floats(const float *values, int64_t e0, int64_t e1, int64_t e2, int64_t e3) {
    tensor made = ggml_new_tensor_4d(context, GGML_TYPE_F32, e0, e1, e2, e3);
    memcpy(made->data, values, ggml_nbytes(made));
    return made;
}

static const float *computed(tensor result) {
    struct ggml_cgraph *graph = ggml_new_graph(context);
    ggml_build_forward_expand(graph, result);
    ggml_graph_compute_with_ctx(context, graph, 1);
    return result->data;
}

/* Nothing is read, so the view needs no memory. */
static bool permute_cuts_strides(bool provoke) {
    const size_t stride = (provoke ? (size_t)1 << 32 : 0) + 64;
    ggml_set_no_alloc(context, true);
    tensor all = ggml_new_tensor_1d(context, GGML_TYPE_F32, (int64_t)stride);
    tensor turned = ggml_permute(context, ggml_view_2d(context, all, 2, 2, stride, 0), 1, 0, 2, 3);
    return same((double)turned->nb[0], (double)stride);
}

static bool deconv_batch(bool provoke) {
    const int64_t images = 1 + provoke;
    tensor y = ggml_conv_transpose_2d_p0(context, floats((float[]){2}, 1, 1, 1, 1),
                                         floats((float[]){3, 3}, 1, 1, 1, images), 1);
    return same(computed(y)[images - 1], 6);
}

/* The row is the last two of these. */
static bool wrap_wide_pads(bool provoke) {
    tensor all = floats((float[]){9, 9, 1, 2}, 4, 1, 1, 1);
    tensor row = ggml_view_1d(context, all, 2, 2 * sizeof(float));
    return same(
        *computed(ggml_pad_ext_circular(context, row, provoke ? 3 : 1, 0, 0, 0, 0, 0, 0, 0)), 2);
}

static bool lowest_for_infinity(bool provoke) {
    const float x = provoke ? -INFINITY : -1;
    return same(*computed(ggml_pool_2d(context, floats(&x, 1, 1, 1, 1), GGML_OP_POOL_MAX, 1, 1, 1,
                                       1, 0, 0)),
                x);
}

/* One key has a score of -infinity, and so a weight of 0. */
static bool attention_first_score_infinite(bool provoke) {
    const float keys[] = {provoke ? -INFINITY : 1, provoke ? 1 : -INFINITY};
    tensor y =
        ggml_flash_attn_ext(context, floats((float[]){1}, 1, 1, 1, 1), floats(keys, 1, 2, 1, 1),
                            floats((float[]){5, 5}, 1, 2, 1, 1), NULL, 1, 0, 0);
    return same(*computed(y), 5);
}

/* Four rows of 127 times eight columns of 1. The gaps between the rows hold 0. */
static bool repacked_strided_rows(bool provoke) {
    if (!ggml_cpu_has_avx2() && !ggml_cpu_has_dotprod()) {
        exit(CANNOT_BE_SHOWN);
    }
    ggml_backend_reg_t registry = ggml_backend_cpu_reg();
    ggml_backend_buffer_type_t *type =
        ((ggml_backend_dev_get_extra_bufts_t)ggml_backend_reg_get_proc_address(
            registry, "ggml_backend_dev_get_extra_bufts"))(ggml_backend_reg_dev_get(registry, 0));
    while (strcmp(ggml_backend_buft_name(*type), "CPU_REPACK") != 0) {
        type++;
    }
    struct ggml_context *own = ggml_init((struct ggml_init_params){1 << 16, NULL, true});
    tensor weights = ggml_new_tensor_2d(own, GGML_TYPE_Q4_0, 32, 8);
    ggml_backend_alloc_ctx_tensors_from_buft(own, *type);
    uint8_t blocks[8][18];
    memset(blocks, 0x99, sizeof blocks);
    for (int i = 0; i < 8; i++) {
        memcpy(blocks[i], &(ggml_fp16_t){ggml_fp32_to_fp16(1)}, sizeof(ggml_fp16_t));
    }
    ggml_backend_tensor_set(weights, blocks, 0, sizeof blocks);
    const size_t stride = provoke ? 64 : 32;
    float x[256] = {0};
    for (size_t i = 0; i < 128; i++) {
        x[i / 32 * stride + i % 32] = 127;
    }
    tensor rows = ggml_view_2d(context, floats(x, 256, 1, 1, 1), 32, 4, stride * sizeof *x, 0);
    return same(computed(ggml_mul_mat(context, weights, rows))[8], 127 * 32);
}

int main(int argc, char **argv) {
    static const finding findings[] = {
        {"permute-cuts-strides", permute_cuts_strides},
        {"deconv-batch", deconv_batch},
        {"wrap-wide-pads", wrap_wide_pads},
        {"repacked-strided-rows", repacked_strided_rows},
        {"lowest-for-infinity", lowest_for_infinity},
        {"attention-first-score-infinite", attention_first_score_infinite},
    };
    ggml_cpu_init();
    context = ggml_init((struct ggml_init_params){.mem_size = 1 << 24});
    return confirm(argc, argv, findings, sizeof findings / sizeof *findings);
}
