/* Faults of KleidiAI, shown by calls to the library alone. Those of SME need SME2. */
#include <kai/ukernels/matmul/kai_matmul.h>
#include <kai/ukernels/matmul/matmul_clamp_f32_f32p_f32p/kai_matmul_clamp_f32_f32p2vlx1_f32p2vlx1biasf32_sme2_mopa.h>
#include <kai/ukernels/matmul/matmul_clamp_f32_qsi8d32p_qsi4c32p/kai_matmul_clamp_f32_qsi8d32p1vlx4_qsi4c32p4vlx4_1vlx4vl_sme2_mopa.h>
#include <kai/ukernels/matmul/pack/kai_lhs_pack_f32p2vlx1_f32_sme.h>
#include <kai/ukernels/matmul/pack/kai_lhs_quant_pack_bf16p1x4_f32_neon.h>
#include <kai/ukernels/matmul/pack/kai_lhs_quant_pack_qai8dxp_f16_neon.h>
#include <kai/ukernels/matmul/pack/kai_lhs_quant_pack_qsi8d32p_f32_neon.h>
#include <kai/ukernels/matmul/pack/kai_rhs_pack_kxn_f32p2vlx1biasf32_f32_f32_sme.h>
#include <kai/ukernels/matmul/pack/kai_rhs_pack_kxn_f32p8x1biasf32_f32_f32_neon.h>
#include <kai/ukernels/matmul/pack/kai_rhs_pack_kxn_qsi4c32ps1s0nrx4_qsu4c32s1s0_neon.h>
#include <kai/ukernels/matmul/pack/kai_rhs_pack_nxk_qsi4c32ps1s0scalef16_qsu4c32s16s0_neon.h>
#include <kai/ukernels/matmul/pack/kai_rhs_pack_nxk_qsi4c32ps4s0sf16_qsu4c32s16s0_neon.h>
#include <kai/ukernels/matmul/pack/kai_rhs_quant_pack_kxn_bf16p12x4biasf32_f32_neon.h>

#include "adapters/test/confirm.h"

#define BLOCKS(verb) kai_##verb##_matmul_clamp_f32_qsi8d32p1vlx4_qsi4c32p4vlx4_1vlx4vl_sme2_mopa
#define FLOATS(verb) kai_##verb##_matmul_clamp_f32_f32p2vlx1_f32p2vlx1biasf32_sme2_mopa

static _Alignas(64) int8_t left[1 << 16], right[1 << 16];

/* The zero points of rows 0 and 1 are -128 and 127. With three rows, the routine takes them one by
 * one. */
static bool f16_pack_mixes_zero_points(bool provoke) {
    __fp16 x[4][8] = {{0, 1}, {0, -1}};
    kai_run_lhs_quant_pack_qai8dxp_f16_neon(provoke ? 4 : 3, 8, 4, 4, 1, 0, x, sizeof *x, left);
    return same(left[4], 127);
}

/* The scale is 1, and the zero point -128. */
static bool f16_pack_truncates(bool provoke) {
    __fp16 x[4][8] = {{(__fp16)0.875F, 255}};
    kai_run_lhs_quant_pack_qai8dxp_f16_neon(provoke ? 4 : 3, 8, 4, 8, 1, 0, x, sizeof *x, left);
    return same(left[0], -127);
}

/* The last K % 4 elements are the tail. */
static bool bf16_tail_truncates(bool provoke) {
    const float x[4] = {0x1.01fp0F};
    uint16_t packed[4] = {0};
    kai_run_lhs_quant_pack_bf16p1x4_f32_neon(1, provoke ? 1 : 4, 1, 4, 1, 0, x, sizeof x, packed);
    return same(packed[0], 0x3f81);
}

/* After 12 biases come the 4 depths of the first column. The second is padding, or a real 0. */
static bool bf16_pads_with_first_row(bool provoke) {
    const float weights[4] = {INFINITY};
    uint16_t packed[72] = {0};
    kai_run_rhs_quant_pack_kxn_bf16p12x4biasf32_f32_neon(
        1, 1, provoke ? 1 : 4, 12, 4, 1, sizeof *weights, weights, NULL, NULL, packed, 0, NULL);
    return same(packed[25], 0);
}

/* Two rows of 32, of 127 and of -127, times weights of 1. Returns the second row's result. */
static float second_row(size_t stride, float low, float high) {
    float x[128] = {0};
    float y[2] = {0};
    uint8_t weights[18] = {0x00, 0x3c};
    memset(weights + 2, 0x99, 16);
    for (size_t k = 0; k < 32; k++) {
        x[k] = 127;
        x[stride + k] = -127;
    }
    kai_run_lhs_quant_pack_qsi8d32p_f32_neon(2, 32, 32, BLOCKS(get_mr)(), 4, 2, 0, x,
                                             stride * sizeof *x, left);
    kai_run_rhs_pack_nxk_qsi4c32ps1s0scalef16_qsu4c32s16s0_neon(
        1, 1, 32, BLOCKS(get_nr)(), 4, 2, 32, weights, NULL, right, 0,
        &(struct kai_rhs_pack_qs4cxs1s0_param){1, 8});
    BLOCKS(run)(2, 1, 32, 32, left, right, y, sizeof *y, sizeof *y, low, high);
    return y[1];
}

static bool pack_ignores_stride(bool provoke) {
    return same(second_row(provoke ? 64 : 32, -1e9F, 1e9F), -127 * 32);
}

static bool one_sided_clamp(bool provoke) {
    return same(second_row(32, 0, provoke ? 0x1.fffffep127F : 1e9F), 0);
}

static bool kxn_pack_overread(bool provoke) {
    static const uint16_t scales[16];
    const size_t n = provoke ? 2 : 16;
    kai_run_rhs_pack_kxn_qsi4c32ps1s0nrx4_qsu4c32s1s0_neon(
        1, n, 32, 16, 8, 2, 32, before_guard(32 * n / 2), n / 2, NULL, scales, sizeof *scales,
        right, 0, &(struct kai_rhs_pack_kxn_qsi4c32p_qsu4c32s1s0_params){1, 8, kai_dt_bf16});
    return true;
}

/* The packed scale follows the 16 bytes of codes of each of 4 columns, and is a 16th of the given.
 */
static bool small_scales_lose_digits(bool provoke) {
    const __fp16 block[9] = {(__fp16)(provoke ? 0x1.02p-14F : 0x1.02p0F)};
    __fp16 packed[36];
    kai_run_rhs_pack_nxk_qsi4c32ps4s0sf16_qsu4c32s16s0_neon(
        1, 1, 32, 4, 4, 2, 32, (const uint8_t *)block, NULL, packed, 0,
        &(struct kai_rhs_pack_qs4cxs1s0_param){1, 8});
    return same(16 * (float)packed[32], block[0]);
}

static bool empty_sum(bool provoke) {
    static const float bias[8];
    const size_t k = !provoke;
    kai_run_rhs_pack_kxn_f32p8x1biasf32_f32_f32_neon(
        1, 8, k, 8, 1, 1, sizeof bias, before_guard(k * sizeof bias), bias, NULL, right, 0, NULL);
    return true;
}

static bool nan_becomes_minimum(bool provoke) {
    const float x = provoke ? NAN : 3;
    const float one = 1;
    const float zero = 0;
    float y = 0;
    kai_run_lhs_pack_f32p2vlx1_f32_sme(1, 1, FLOATS(get_mr)(), 1, 1, 0, &x, sizeof x, left);
    kai_run_rhs_pack_kxn_f32p2vlx1biasf32_f32_f32_sme(1, 1, 1, FLOATS(get_nr)(), 1, 1, sizeof one,
                                                      &one, &zero, NULL, right, 0, NULL);
    FLOATS(run)(1, 1, 1, left, right, &y, sizeof y, sizeof y, -6, 6);
    return same(y, x);
}

/* The packed weights begin with the first column's bias. All else is 0. */
static bool clamps_unasked(bool provoke) {
    const float bias = provoke ? INFINITY : 3;
    float y = 0;
    memcpy(right, &bias, sizeof bias);
    kai_matmul_clamp_f32_f32p4vsx1_f32p4vsx1bf32_8vsx8vs_sme2_mopa().run(
        &(struct kai_matmul_uker_config){0},
        &(struct kai_matmul_uker_args){
            .shape = {1, 1, 1},
            .operand = {.dst = {&y, {sizeof y}}, .lhs = {.ptr = left}, .rhs = {.ptr = right}}});
    return same(y, bias);
}

int main(int argc, char **argv) {
    static const finding findings[] = {
        {"f16-pack-mixes-zero-points", f16_pack_mixes_zero_points},
        {"f16-pack-truncates", f16_pack_truncates},
        {"bf16-tail-truncates", bf16_tail_truncates},
        {"bf16-pads-with-first-row", bf16_pads_with_first_row},
        {"pack-ignores-stride", pack_ignores_stride},
        {"one-sided-clamp", one_sided_clamp},
        {"clamps-unasked", clamps_unasked},
        {"kxn-pack-overread", kxn_pack_overread},
        {"small-scales-lose-digits", small_scales_lose_digits},
        {"empty-sum", empty_sum},
        {"nan-becomes-minimum", nan_becomes_minimum},
    };
    return confirm(argc, argv, findings, sizeof findings / sizeof *findings);
}
