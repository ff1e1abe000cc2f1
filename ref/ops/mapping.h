/* What the operators share that map each element by itself. */
#ifndef REF_OPS_MAPPING_H
#define REF_OPS_MAPPING_H

#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

/* The attributes, read once for a block. */
typedef struct {
    double alpha, beta, gamma, min, max;
    double overflow; /* The least magnitude that rounds to an infinite output, if any does. */
    int64_t approximate;
} ref_settings;

typedef void ref_mapping(const ref_context *ctx, const ref_settings *given, int64_t count,
                         ref_result *restrict results);

/* Each function gets a loop of its own: a call for each element would cost more than most do. */
#define REF_MAPPING(name, function_of_x)                                                           \
    static void name(const ref_context *ctx, const ref_settings *given, int64_t count,             \
                     ref_result *restrict results) {                                               \
        (void)ctx, (void)given;                                                                    \
        for (int64_t i = 0; i < count; i++) {                                                      \
            const ref_result x = {results[i].value, results[i].bound, 0};                          \
            ref_put(&results[i], function_of_x);                                                   \
        }                                                                                          \
    }

bool ref_apply_mapping(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                       ref_result *results);

#define REF_REAL_TYPES (REF_FLOATING | REF_QUANTIZED)

/* Fields of such an operator. */
#define REF_MAPS(mapping, more_flags)                                                              \
    .flags = REF_POINTWISE | (more_flags), .inputs = {{"X", "Any shape", REF_LIKE_FIRST, 0}},      \
    .infer = ref_infer_same_shape, .compute = ref_read_and_apply, .apply = ref_apply_mapping,      \
    .detail = (&(ref_mapping *const){mapping})

#endif
