/* Faults of oneDNN, shown by calls to the library alone. */
#include <dnnl.h>
#include <stdlib.h>

#include "adapters/test/confirm.h"

/* From OpenMP, whose header comes with each compiler and not with the linter. */
void omp_set_num_threads(int threads);

#define DIMS(...) ((dnnl_dims_t){__VA_ARGS__})

typedef struct {
    int name;
    const_dnnl_memory_desc_t memory;
    void *data;
} argument;

static dnnl_engine_t engine;
static dnnl_primitive_attr_t attributes;
static bool scratchpad_is_used; /* Otherwise it starts as zeros. */

static void check(dnnl_status_t status) {
    if (status != dnnl_success) {
        abort();
    }
}

/* NULL strides are dense. */
static dnnl_memory_desc_t tensor(dnnl_data_type_t type, int rank, const dnnl_dims_t shape,
                                 const dnnl_dims_t strides) {
    dnnl_memory_desc_t memory;
    check(dnnl_memory_desc_create_with_strides(&memory, rank, shape, type, strides));
    return memory;
}

/* The arguments end with one that has no name. The scratchpad is just as large as it is asked for.
 */
static void execute(const_dnnl_primitive_desc_t description, argument *arguments) {
    const_dnnl_memory_desc_t scratch =
        dnnl_primitive_desc_query_md(description, dnnl_query_scratchpad_md, 0);
    dnnl_exec_arg_t list[8] = {{DNNL_ARG_SCRATCHPAD, NULL}};
    void *room = before_guard(dnnl_memory_desc_get_size(scratch));
    memset(room, 0x55, scratchpad_is_used ? dnnl_memory_desc_get_size(scratch) : 0);
    check(dnnl_memory_create(&list[0].memory, scratch, engine, room));
    int count = 1;
    for (const argument *each = arguments; each->name; each++, count++) {
        list[count].arg = each->name;
        check(dnnl_memory_create(&list[count].memory, each->memory, engine, each->data));
    }
    dnnl_primitive_t primitive;
    dnnl_stream_t stream;
    check(dnnl_primitive_create(&primitive, description));
    check(dnnl_stream_create(&stream, engine, dnnl_stream_default_flags));
    check(dnnl_primitive_execute(primitive, stream, count, list));
    check(dnnl_stream_wait(stream));
}

static dnnl_primitive_desc_t op;

/* The arguments are those between the engine and the attributes. */
#define DESCRIBE(kind, ...)                                                                        \
    check(dnnl_##kind##_primitive_desc_create(&op, engine, __VA_ARGS__, attributes))

static argument zero_point_of(int name, int32_t *value) {
    check(dnnl_primitive_attr_set_zero_points_mask(attributes, name, 0));
    return (argument){DNNL_ARG_ATTR_ZERO_POINTS | name, tensor(dnnl_s32, 1, DIMS(1), NULL), value};
}

static void eltwise(dnnl_alg_kind_t kind, dnnl_memory_desc_t both, float *x, float *y) {
    DESCRIBE(eltwise_forward, dnnl_forward_inference, kind, both, both, 0, 0);
    execute(op, (argument[]){{DNNL_ARG_SRC, both, x}, {DNNL_ARG_DST, both, y}, {0}});
}

static bool log_of_denormal(bool provoke) {
    float x = provoke ? 1e-42F : 1e-30F;
    float y = 0;
    eltwise(dnnl_eltwise_log, tensor(dnnl_f32, 1, DIMS(1), NULL), &x, &y);
    return near(y, log((double)x), 1e-3);
}

static bool lowest_for_infinity(bool provoke) {
    float x[] = {-INFINITY, provoke ? -INFINITY : 1};
    float y = 0;
    dnnl_memory_desc_t from = tensor(dnnl_f32, 1, DIMS(2), NULL);
    dnnl_memory_desc_t to = tensor(dnnl_f32, 1, DIMS(1), NULL);
    DESCRIBE(reduction, dnnl_reduction_max, from, to, 0, 0);
    execute(op, (argument[]){{DNNL_ARG_SRC, from, x}, {DNNL_ARG_DST, to, &y}, {0}});
    return same(y, x[1]);
}

static bool rank_six(bool provoke) {
    float x[] = {1, 0, 0, 2, 0, 0, 0, 0};
    float y[8] = {0};
    eltwise(dnnl_eltwise_relu,
            tensor(dnnl_f32, 5 + provoke, DIMS(1, 1, 1, 1, 2, 1), DIMS(6, 6, 6, 6, 3, 1)), x, y);
    return same(y[3], 2);
}

static bool layernorm_strided_output(bool provoke) {
    float x[8] = {1, 3, 5, 7, 9, 11};
    float y[8] = {0};
    const int64_t row = provoke ? 4 : 2;
    dnnl_memory_desc_t both = tensor(dnnl_f32, 2, DIMS(2, 2), DIMS(row, 1));
    DESCRIBE(layer_normalization_forward, dnnl_forward_inference, both, both, NULL, 0, 0);
    execute(op, (argument[]){{DNNL_ARG_SRC, both, x}, {DNNL_ARG_DST, both, y}, {0}});
    return near(y[row + 1], 1, 1e-5);
}

static bool groupnorm_overread(bool provoke) {
    float *x = before_guard((provoke ? 2 : 1024) * sizeof *x);
    float y[1024] = {1};
    dnnl_memory_desc_t both = tensor(dnnl_f32, 2, DIMS(1, 2), NULL);
    DESCRIBE(group_normalization_forward, dnnl_forward_inference, both, both, 1, 1e-5F, 0);
    execute(op, (argument[]){{DNNL_ARG_SRC, both, x}, {DNNL_ARG_DST, both, y}, {0}});
    return same(y[0], 0);
}

static bool lrn_tiny_base(bool provoke) {
    const float bias = provoke ? 0x1p-120F : 0x1p-60F;
    float x = 1;
    float y = 0;
    dnnl_memory_desc_t both = tensor(dnnl_f32, 4, DIMS(1, 1, 1, 1), NULL);
    DESCRIBE(lrn_forward, dnnl_forward_inference, dnnl_lrn_across_channels, both, both, 1, 0, 0.75F,
             bias);
    execute(op, (argument[]){{DNNL_ARG_SRC, both, &x}, {DNNL_ARG_DST, both, &y}, {0}});
    return near(y * pow(bias, 0.75), 1, 1e-5);
}

static bool deconv_strided_output(bool provoke) {
    static float y[4096];
    float x = 2;
    float w[] = {3, 3, 3, 3};
    float b = 4;
    const int64_t row = provoke ? 200 : 2;
    dnnl_memory_desc_t from = tensor(dnnl_f32, 4, DIMS(1, 1, 1, 1), DIMS(32, 32, 8, 1));
    dnnl_memory_desc_t weights = tensor(dnnl_f32, 4, DIMS(1, 1, 2, 2), NULL);
    dnnl_memory_desc_t bias = tensor(dnnl_f32, 1, DIMS(1), NULL);
    dnnl_memory_desc_t to = tensor(dnnl_f32, 4, DIMS(1, 1, 2, 2), DIMS(2 * row, 2 * row, row, 1));
    DESCRIBE(deconvolution_forward, dnnl_forward_inference, dnnl_deconvolution_direct, from,
             weights, bias, to, DIMS(1, 1), DIMS(0), DIMS(0), DIMS(0));
    execute(op, (argument[]){{DNNL_ARG_SRC, from, &x},
                             {DNNL_ARG_WEIGHTS, weights, w},
                             {DNNL_ARG_BIAS, bias, &b},
                             {DNNL_ARG_DST, to, y},
                             {0}});
    return same(y[row], 10);
}

static void matmul(dnnl_memory_desc_t a, void *x, dnnl_memory_desc_t b, void *w,
                   dnnl_memory_desc_t c, void *y, argument more) {
    DESCRIBE(matmul, a, b, NULL, c);
    execute(op,
            (argument[]){
                {DNNL_ARG_SRC, a, x}, {DNNL_ARG_WEIGHTS, b, w}, {DNNL_ARG_DST, c, y}, more, {0}});
}

/* This and the next three need DNNL_MAX_CPU_ISA=AVX2 on a processor with VNNI. */
static bool int8_pool_underread(bool provoke) {
    uint8_t *x = mmap(NULL, 2 * (size_t)getpagesize(), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(x, getpagesize(), PROT_NONE);
    x += getpagesize() + (provoke ? 0 : 64);
    x[0] = 7;
    uint8_t y[256] = {0};
    dnnl_memory_desc_t from = tensor(dnnl_u8, 4, DIMS(1, 11, 1, 3), DIMS(33, 1, 33, 11));
    dnnl_memory_desc_t to = tensor(dnnl_u8, 4, DIMS(1, 11, 1, 3), DIMS(33, 1, 33, 11));
    DESCRIBE(pooling_forward, dnnl_forward_inference, dnnl_pooling_max, from, to, DIMS(1, 1),
             DIMS(1, 1), DIMS(0), DIMS(0), DIMS(0));
    execute(op, (argument[]){{DNNL_ARG_SRC, from, x}, {DNNL_ARG_DST, to, y + 64}, {0}});
    return same(y[64], 7);
}

static bool int8_gemm_far_rows(bool provoke) {
    const int64_t row = INT64_C(1) << (provoke ? 32 : 10);
    int8_t *x = mmap(NULL, 30 * row, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    int8_t w[] = {1, 1, 1, 1};
    int8_t y[60] = {5};
    matmul(tensor(dnnl_s8, 2, DIMS(30, 2), DIMS(row, 1)), x, tensor(dnnl_s8, 2, DIMS(2, 2), NULL),
           w, tensor(dnnl_s8, 2, DIMS(30, 2), NULL), y,
           zero_point_of(DNNL_ARG_SRC, (int32_t[]){1}));
    return same(y[0], -2);
}

static bool pair_sums_saturate(bool provoke) {
    uint8_t x[4 * 64];
    int8_t w[64 * 16];
    int32_t y[4 * 16];
    memset(x, provoke ? 255 : 127, sizeof x);
    memset(w, 127, sizeof w);
    matmul(tensor(dnnl_u8, 2, DIMS(4, 64), NULL), x, tensor(dnnl_s8, 2, DIMS(64, 16), NULL), w,
           tensor(dnnl_s32, 2, DIMS(4, 16), NULL), y, (argument){0});
    return same(y[0], 64 * 127 * x[0]);
}

/* The weights are zeros, which they are in any format. */
static bool int8_strided_conv_overread(bool provoke) {
    static int8_t w[1 << 16];
    int8_t y[2] = {5, 5};
    dnnl_memory_desc_t from = tensor(dnnl_s8, 3, DIMS(1, 1, 2), DIMS(2, 1, 1));
    dnnl_memory_desc_t to = tensor(dnnl_s8, 3, DIMS(1, 1, 1), NULL);
    dnnl_memory_desc_t weights;
    check(
        dnnl_memory_desc_create_with_tag(&weights, 3, DIMS(1, 1, 1), dnnl_s8, dnnl_format_tag_any));
    DESCRIBE(convolution_forward, dnnl_forward_inference, dnnl_convolution_direct, from, weights,
             NULL, to, DIMS(2), DIMS(0), DIMS(0), DIMS(0));
    execute(op, (argument[]){{DNNL_ARG_SRC, from, before_guard(provoke ? 2 : 64)},
                             {DNNL_ARG_WEIGHTS,
                              dnnl_primitive_desc_query_md(op, dnnl_query_weights_md, 0), w},
                             {DNNL_ARG_DST, to, y},
                             {0}});
    return same(y[0], 0);
}

static bool int8_column_strided_output(bool provoke) {
    int8_t x[] = {1, 2};
    int8_t w[] = {3, 3};
    float y[8] = {0};
    const int64_t columns = provoke ? 1 : 2;
    check(dnnl_primitive_attr_set_scales_mask(attributes, DNNL_ARG_WEIGHTS, 0));
    matmul(tensor(dnnl_s8, 2, DIMS(2, 1), NULL), x, tensor(dnnl_s8, 2, DIMS(1, columns), NULL), w,
           tensor(dnnl_f32, 2, DIMS(2, columns), DIMS(4, 1)), y,
           (argument){DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS, tensor(dnnl_f32, 1, DIMS(1), NULL),
                      (float[]){2}});
    return same(y[4], 12);
}

/* Two rows of 4-bit weights, of 1 and of 2, that each start on a byte. */
static float times_four_bits(int64_t columns, argument more) {
    float x[] = {1, 10};
    uint8_t w[] = {0x11, 0x11, 0x22, 0x22, [63] = 0};
    float y[4] = {0};
    check(dnnl_primitive_attr_set_fpmath_mode_v2(attributes, dnnl_fpmath_mode_strict, true));
    matmul(tensor(dnnl_f32, 2, DIMS(1, 2), NULL), x,
           tensor(dnnl_u4, 2, DIMS(2, columns), DIMS(4, 1)), w,
           tensor(dnnl_f32, 2, DIMS(1, columns), NULL), y, more);
    return y[0];
}

static bool int4_odd_rows(bool provoke) {
    return same(times_four_bits(provoke ? 3 : 4, (argument){0}), 21);
}

/* This needs a processor without AVX-512. */
static bool int4_zero_points_use_avx512(bool provoke) {
    if (!provoke) {
        return same(times_four_bits(4, (argument){0}), 21);
    }
    check(dnnl_primitive_attr_set_zero_points(attributes, DNNL_ARG_WEIGHTS, 3, 2, DIMS(2, 1),
                                              dnnl_s32));
    const argument ones = {DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_WEIGHTS,
                           tensor(dnnl_s32, 1, DIMS(4), NULL), (int32_t[16]){1, 1, 1, 1}};
    return same(times_four_bits(4, ones), 10);
}

static void reorder(dnnl_memory_desc_t from, void *x, dnnl_memory_desc_t to, void *y,
                    argument more) {
    check(dnnl_reorder_primitive_desc_create(&op, from, engine, to, engine, attributes));
    execute(op, (argument[]){{DNNL_ARG_FROM, from, x}, {DNNL_ARG_TO, to, y}, more, {0}});
}

static bool reorder_channel_zero_points(bool provoke) {
    int8_t x[4] = {0};
    float y[4] = {0};
    int32_t zero_points[] = {provoke ? 1 : 5, 5};
    check(dnnl_primitive_attr_set_zero_points_mask(attributes, DNNL_ARG_FROM, 1));
    reorder(tensor(dnnl_s8, 2, DIMS(2, 2), NULL), x, tensor(dnnl_f32, 2, DIMS(2, 2), NULL), y,
            (argument){DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_FROM,
                       tensor(dnnl_s32, 1, DIMS(2), NULL), zero_points});
    return same(y[2], -5);
}

static bool reorder_negative_zero(bool provoke) {
    uint16_t half[] = {provoke ? 0x8000 : 0xbc00, 0, 0, 0};
    float y[4] = {0};
    reorder(tensor(dnnl_f16, 2, DIMS(2, 1), DIMS(2, 1)), half,
            tensor(dnnl_f32, 2, DIMS(2, 1), NULL), y, (argument){0});
    return same(copysign(1, *y), -1);
}

/* The weights are all alike, so any format holds them. */
static void deconvolve(dnnl_memory_desc_t from, void *x, dnnl_data_type_t type, int64_t filters,
                       void *w, dnnl_memory_desc_t to, void *y, argument more) {
    dnnl_memory_desc_t weights;
    check(dnnl_memory_desc_create_with_tag(&weights, 3, DIMS(filters, 1, 1), type,
                                           dnnl_format_tag_any));
    DESCRIBE(deconvolution_forward, dnnl_forward_inference, dnnl_deconvolution_direct, from,
             weights, NULL, to, DIMS(2), DIMS(0), DIMS(0), DIMS(0));
    execute(op, (argument[]){{DNNL_ARG_SRC, from, x},
                             {DNNL_ARG_WEIGHTS,
                              dnnl_primitive_desc_query_md(op, dnnl_query_weights_md, 0), w},
                             {DNNL_ARG_DST, to, y},
                             more,
                             {0}});
}

static bool deconv_empty_batch(bool provoke) {
    static int8_t x[64], w[1 << 16], y[64];
    deconvolve(tensor(dnnl_s8, 3, DIMS(!provoke, 1, 2), DIMS(2, 1, 1)), x, dnnl_s8, 1, w,
               tensor(dnnl_s8, 3, DIMS(!provoke, 1, 3), DIMS(3, 1, 1)), y,
               zero_point_of(DNNL_ARG_SRC, (int32_t[]){1}));
    return true;
}

static bool deconv_strided_batch(bool provoke) {
    static float w[1 << 12];
    float x[] = {1, 1, provoke ? 9 : 2, provoke ? 9 : 2, 2, 2};
    float y[24] = {0};
    for (size_t i = 0; i < sizeof w / sizeof *w; i++) {
        w[i] = 1;
    }
    deconvolve(tensor(dnnl_f32, 3, DIMS(2, 1, 2), DIMS(provoke ? 4 : 2, 1, 1)), x, dnnl_f32, 4, w,
               tensor(dnnl_f32, 3, DIMS(2, 4, 3), DIMS(12, 1, 4)), y, (argument){0});
    return same(y[12], 2);
}

/* Runs `op`, a convolution of either kind, after moving plain weights to the format it chose. */
static void run_with_weights(dnnl_memory_desc_t plain, void *w, void *x, void *y, argument more) {
    const_dnnl_memory_desc_t chosen = dnnl_primitive_desc_query_md(op, dnnl_query_weights_md, 0);
    void *moved = before_guard(dnnl_memory_desc_get_size(chosen));
    dnnl_primitive_desc_t reorder;
    check(dnnl_reorder_primitive_desc_create(&reorder, plain, engine, chosen, engine, NULL));
    execute(reorder, (argument[]){{DNNL_ARG_FROM, plain, w}, {DNNL_ARG_TO, chosen, moved}, {0}});
    execute(op,
            (argument[]){{DNNL_ARG_SRC, dnnl_primitive_desc_query_md(op, dnnl_query_src_md, 0), x},
                         {DNNL_ARG_WEIGHTS, chosen, moved},
                         {DNNL_ARG_DST, dnnl_primitive_desc_query_md(op, dnnl_query_dst_md, 0), y},
                         more,
                         {0}});
}

static dnnl_memory_desc_t in_format(dnnl_data_type_t type, int rank, const dnnl_dims_t shape,
                                    dnnl_format_tag_t format) {
    dnnl_memory_desc_t memory;
    check(dnnl_memory_desc_create_with_tag(&memory, rank, shape, type, format));
    return memory;
}

/* This and the next four need DNNL_MAX_CPU_ISA=AVX512_CORE_BF16, and such a processor. */
static bool int8_conv_of_one_channel(bool provoke) {
    uint8_t x[] = {1, 2};
    int8_t w[] = {3, 5};
    float y[8] = {0};
    const dnnl_format_tag_t format = provoke ? dnnl_ncw : dnnl_nwc;
    DESCRIBE(convolution_forward, dnnl_forward_inference, dnnl_convolution_direct,
             in_format(dnnl_u8, 3, DIMS(1, 1, 2), format),
             in_format(dnnl_s8, 3, DIMS(2, 1, 1), dnnl_format_tag_any), NULL,
             in_format(dnnl_f32, 3, DIMS(1, 2, 2), format), DIMS(1), DIMS(0), DIMS(0), DIMS(0));
    run_with_weights(tensor(dnnl_s8, 3, DIMS(2, 1, 1), NULL), w, x, y, (argument){0});
    return same(y[3], 10);
}

static bool int8_deconv_gaps(bool provoke) {
    int8_t x[] = {1, 2};
    int8_t w[] = {3};
    float y[] = {7, 7, 7};
    const argument zero_point = zero_point_of(DNNL_ARG_SRC, (int32_t[]){1});
    scratchpad_is_used = provoke;
    DESCRIBE(deconvolution_forward, dnnl_forward_inference, dnnl_deconvolution_direct,
             in_format(dnnl_s8, 4, DIMS(1, 1, 2, 1), dnnl_nhwc),
             in_format(dnnl_s8, 4, DIMS(1, 1, 1, 1), dnnl_format_tag_any), NULL,
             in_format(dnnl_f32, 4, DIMS(1, 1, 3, 1), dnnl_nhwc), DIMS(2, 2), DIMS(0), DIMS(0),
             DIMS(0));
    run_with_weights(tensor(dnnl_s8, 4, DIMS(1, 1, 1, 1), NULL), w, x, y, zero_point);
    return same(y[1], 0);
}

static bool deconv_deep_overrun(bool provoke) {
    enum { CHANNELS = 65537 };
    static float x[CHANNELS], w[CHANNELS * 6];
    const int64_t channels = provoke ? CHANNELS : 17;
    float *y = before_guard(4 * sizeof *y);
    DESCRIBE(deconvolution_forward, dnnl_forward_inference, dnnl_deconvolution_direct,
             in_format(dnnl_f32, 4, DIMS(1, channels, 1, 1), dnnl_nhwc),
             in_format(dnnl_f32, 4, DIMS(1, channels, 2, 3), dnnl_format_tag_any), NULL,
             in_format(dnnl_f32, 4, DIMS(1, 1, 2, 2), dnnl_nhwc), DIMS(1, 2), DIMS(0), DIMS(0),
             DIMS(0, 1));
    run_with_weights(tensor(dnnl_f32, 4, DIMS(1, channels, 2, 3), NULL), w, x, y, (argument){0});
    return same(y[3], 0);
}

static bool bf16_conv_odd_channels(bool provoke) {
    enum { ONE = 0x3f80, INFINITE = 0x7f80 };
    uint16_t x[12] = {ONE, ONE, ONE, provoke ? INFINITE : ONE};
    uint16_t w[] = {ONE, ONE, ONE};
    float y[5] = {0};
    DESCRIBE(convolution_forward, dnnl_forward_inference, dnnl_convolution_direct,
             in_format(dnnl_bf16, 3, DIMS(1, 3, 4), dnnl_nwc),
             in_format(dnnl_bf16, 3, DIMS(1, 3, 1), dnnl_format_tag_any), NULL,
             in_format(dnnl_f32, 3, DIMS(1, 1, 5), dnnl_nwc), DIMS(1), DIMS(0), DIMS(0), DIMS(1));
    run_with_weights(tensor(dnnl_bf16, 3, DIMS(1, 3, 1), NULL), w, x, y, (argument){0});
    return same(y[0], 3);
}

static bool gelu_of_infinity(bool provoke) {
    float x = provoke ? INFINITY : 1e30F;
    float y = 0;
    eltwise(dnnl_eltwise_gelu_erf, tensor(dnnl_f32, 1, DIMS(1), NULL), &x, &y);
    return same(y, x);
}

int main(int argc, char **argv) {
    static const finding findings[] = {
        {"deconv-strided-output", deconv_strided_output},
        {"layernorm-strided-output", layernorm_strided_output},
        {"rank-six", rank_six},
        {"groupnorm-overread", groupnorm_overread},
        {"pair-sums-saturate", pair_sums_saturate},
        {"int8-pool-underread", int8_pool_underread},
        {"int8-gemm-far-rows", int8_gemm_far_rows},
        {"int8-strided-conv-overread", int8_strided_conv_overread},
        {"int8-column-strided-output", int8_column_strided_output},
        {"int4-odd-rows", int4_odd_rows},
        {"int4-zero-points-use-avx512", int4_zero_points_use_avx512},
        {"reorder-channel-zero-points", reorder_channel_zero_points},
        {"reorder-negative-zero", reorder_negative_zero},
        {"deconv-empty-batch", deconv_empty_batch},
        {"deconv-strided-batch", deconv_strided_batch},
        {"int8-conv-of-one-channel", int8_conv_of_one_channel},
        {"int8-deconv-gaps", int8_deconv_gaps},
        {"deconv-deep-overrun", deconv_deep_overrun},
        {"bf16-conv-odd-channels", bf16_conv_odd_channels},
        {"gelu-of-infinity", gelu_of_infinity},
        {"log-of-denormal", log_of_denormal},
        {"lrn-tiny-base", lrn_tiny_base},
        {"lowest-for-infinity", lowest_for_infinity},
    };
    omp_set_num_threads(1);
    check(dnnl_engine_create(&engine, dnnl_cpu, 0));
    check(dnnl_primitive_attr_create(&attributes));
    check(dnnl_primitive_attr_set_scratchpad_mode(attributes, dnnl_scratchpad_mode_user));
    return confirm(argc, argv, findings, sizeof findings / sizeof *findings);
}
