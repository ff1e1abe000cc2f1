/* For the routines that KleidiAI gives as a struct of functions. Only the written list includes
 * this. Each is made again for each call, as the library allows. */
#ifndef ADAPTERS_KLEIDIAI_STRUCTS_H
#define ADAPTERS_KLEIDIAI_STRUCTS_H

#include <kai/ukernels/matmul/kai_matmul.h>
#include <kai/ukernels/matmul/kai_matmul_pack_lhs.h>
#include <kai/ukernels/matmul/kai_matmul_pack_rhs.h>

#include "adapters/kleidiai/kernels.h"

typedef struct kai_matmul_pack_lhs_uker_api lhs_api;
typedef struct kai_matmul_pack_rhs_uker_api rhs_api;
typedef struct kai_matmul_uker_api matmul_api;

static const struct kai_matmul_pack_lhs_uker_config lhs_config;
static const struct kai_matmul_pack_rhs_uker_config rhs_config;
static const struct kai_matmul_uker_config matmul_config;

static inline size_t lhs_packed_size(lhs_api api, const kai_call *c) {
    const struct kai_matmul_pack_lhs_uker_lhs_packed_dim_args shape = {c->m, c->k};
    const struct kai_matmul_pack_lhs_uker_lhs_packed_stride_args stride =
        api.get_lhs_packed_stride(&lhs_config, &shape);
    return api.get_lhs_packed_size(&lhs_config, &shape, &stride);
}

static inline void lhs_run(lhs_api api, const kai_call *c) {
    const struct kai_matmul_pack_lhs_uker_lhs_packed_dim_args shape = {c->m, c->k};
    const struct kai_matmul_pack_lhs_uker_args arguments = {
        .shape = {c->m, c->k},
        .operand = {.lhs = {c->lhs, {c->lhs_stride}},
                    .lhs_packed = {c->lhs_packed, api.get_lhs_packed_stride(&lhs_config, &shape)}}};
    api.run(&lhs_config, &arguments);
}

static inline size_t rhs_packed_size(rhs_api api, const kai_call *c) {
    const struct kai_matmul_pack_rhs_uker_rhs_packed_dim_args shape = {c->n, c->k};
    const struct kai_matmul_pack_rhs_uker_rhs_packed_stride_args stride =
        api.get_rhs_packed_stride(&rhs_config, &shape);
    return api.get_rhs_packed_size(&rhs_config, &shape, &stride);
}

static inline void rhs_run(rhs_api api, const kai_call *c, bool is_nxk) {
    const struct kai_matmul_pack_rhs_uker_rhs_packed_dim_args packed = {c->n, c->k};
    const struct kai_matmul_pack_rhs_uker_rhs_dim_args shape = {c->n, c->k};
    struct kai_matmul_pack_rhs_uker_rhs_stride_args stride =
        api.get_rhs_stride(&rhs_config, &shape);
    *(is_nxk ? &stride.n : &stride.k) = c->rhs_stride;
    /* Its header says the zero point, but the sum is added. */
    const int32_t zero_point = -c->lhs_zero_point;
    const struct kai_matmul_pack_rhs_uker_args arguments = {
        .shape = {c->n, c->k},
        .operand = {.rhs = {c->rhs, stride},
                    .rhs_packed = {c->rhs_packed, api.get_rhs_packed_stride(&rhs_config, &packed)},
                    .bias_n = {c->bias},
                    .k_sum_scale_global = {&zero_point},
                    .scale_n = {c->scale},
                    .scale_global = {&c->scale_multiplier}}};
    api.run(&rhs_config, &arguments);
}

static inline size_t matmul_m_step(matmul_api api, const kai_call *c) {
    return api.get_step(&matmul_config).m ? api.get_step(&matmul_config).m : c->m;
}

static inline size_t matmul_n_step(matmul_api api, const kai_call *c) {
    return api.get_step(&matmul_config).n ? api.get_step(&matmul_config).n : c->n;
}

static inline struct kai_matmul_uker_lhs_stride_args packed_lhs_stride(matmul_api api,
                                                                       const kai_call *c) {
    return api.get_lhs_stride(&matmul_config, &(struct kai_matmul_uker_lhs_dim_args){c->m, c->k});
}

static inline struct kai_matmul_uker_rhs_stride_args packed_rhs_stride(matmul_api api,
                                                                       const kai_call *c) {
    return api.get_rhs_stride(&matmul_config, &(struct kai_matmul_uker_rhs_dim_args){c->n, c->k});
}

static inline size_t matmul_lhs_packed_offset(matmul_api api, const kai_call *c) {
    const struct kai_matmul_uker_lhs_stride_args stride = packed_lhs_stride(api, c);
    return api.get_lhs_offset(&matmul_config, &(struct kai_matmul_uker_lhs_dim_args){c->m_idx, 0},
                              &stride);
}

static inline size_t matmul_rhs_packed_offset(matmul_api api, const kai_call *c) {
    const struct kai_matmul_uker_rhs_stride_args stride = packed_rhs_stride(api, c);
    return api.get_rhs_offset(&matmul_config, &(struct kai_matmul_uker_rhs_dim_args){c->n_idx, 0},
                              &stride);
}

static inline void matmul_run(matmul_api api, const kai_call *c, plumb_dtype result) {
    static const float one = 1;
    const bool gives_codes = result == PLUMB_QS8;
    const struct kai_matmul_uker_lhs_args packed = {c->lhs_packed, packed_lhs_stride(api, c)};
    const struct kai_matmul_uker_lhs_args plain = {c->lhs, {c->lhs_stride}};
    const struct kai_matmul_uker_clamp_args codes = {&c->min_value, &c->max_value};
    const struct kai_matmul_uker_clamp_args reals = {&c->clamp_min, &c->clamp_max};
    const struct kai_matmul_uker_args arguments = {
        .flags = c->clamps ? KAI_MATMUL_UKER_FLAGS_ARGS_CLAMP : 0,
        .shape = {c->m, c->n, c->k},
        .operand = {.dst = {c->dst, {c->dst_stride_row}},
                    .lhs = c->lhs_packed ? packed : plain,
                    .rhs = {c->rhs_packed, packed_rhs_stride(api, c)},
                    .bias = {.acc_bias_m = {c->zeros_for_rows},
                             .acc_bias_n = {result == PLUMB_S32 ? c->bias : c->zero},
                             .scale_bias_global = {&c->output_zero_point},
                             .scale_bias_n = {c->bias}},
                    .scale = {.acc_scale_global = {&one}}},
        .activation = {gives_codes ? codes : reals}};
    api.run(&matmul_config, &arguments);
}

#endif
