/* The scores of Attention: Q times K, scaled, capped and masked. */
#include <stdlib.h>

#include "ref/ops/allowance.h"
#include "ref/ops/attention.h"
#include "ref/ops/dot.h"
#include "ref/ops/propagate.h"

/* ONNX multiplies both operands by the root of the scale, which is rounded itself. */
#define SCALING_ROUNDINGS 5

void ref_attention_read(const ref_context *ctx, const ref_attention *a, int input,
                        const int64_t *at, int64_t count, double *values) {
    const int64_t past = input == REF_QUERY ? 0 : a->past;
    const int64_t size = input == REF_VALUE ? a->value_size : a->head_size;
    if (count == 0) {
        return;
    }
    if (at[2] < past) {
        ref_read_line(ctx, &a->inputs[input + REF_PAST_KEY - REF_KEY], at, 3, count, values, 1);
    } else if (a->joins_heads) {
        const int64_t index[] = {at[0], at[2] - past, at[1] * size + at[3]};
        ref_read_line(ctx, &a->inputs[input], index, 2, count, values, 1);
    } else {
        const int64_t index[] = {at[0], at[1], at[2] - past, at[3]};
        ref_read_line(ctx, &a->inputs[input], index, 3, count, values, 1);
    }
}

static ref_result scaled_product(const ref_context *ctx, const ref_attention *a,
                                 const double *query, const double *key) {
    ref_dot dot = {0};
    ref_dot_add_products(ctx, &dot, query, key, a->head_size);
    ref_dot_scale(ctx, &dot, a->scale);
    dot.sum.count += SCALING_ROUNDINGS;
    const double rescaled = 2 * ref_operand_unit(ctx);
    dot.operand_error += rescaled * dot.sum.magnitude;
    dot.operand_variance += rescaled * rescaled / 3 * dot.sum.squares;
    ref_result score = ref_dot_result(ctx, &dot, 0);
    if (a->inputs[REF_KEY].shuffled && score.variance > 0) {
        score.bound = fmin(score.bound, REF_SUM_DEVIATIONS * sqrt(score.variance));
    }
    /* It may be stored before it is scaled, and after. */
    return ref_with_roundings(ctx, score, 2);
}

static ref_result capped(const ref_context *ctx, ref_result score, double softcap) {
    const ref_result ratio = ref_over(ctx, score, ref_exact(softcap));
    ref_result bent = ref_tanh(ctx, ratio);
    /* The slope at the value alone does not cover a wide interval. */
    bent.bound += fmin(ratio.bound * ratio.bound, 2);
    return ref_times(ctx, ref_exact(softcap), bent);
}

/* What the masks add to a score: minus infinity for a key that is out of sight. */
static double mask_at(const ref_context *ctx, const ref_attention *a, const int64_t *at,
                      int64_t valid_keys) {
    const ref_view *mask = &a->inputs[REF_KEY_MASK];
    const int64_t offset = a->inputs[REF_KEY_COUNTS].present ? valid_keys - a->queries : a->past;
    if (at[3] >= valid_keys || (a->causal && at[3] > at[2] + offset) ||
        (mask->present && at[3] >= mask->shape[mask->rank - 1])) {
        return -INFINITY;
    }
    if (!mask->present) {
        return 0;
    }
    int64_t index[PLUMB_MAX_RANK];
    for (int axis = 0; axis < mask->rank; axis++) {
        index[axis] = mask->shape[axis] == 1 ? 0 : at[axis + 4 - mask->rank];
    }
    const double value = ref_read_at(ctx, mask, index);
    return mask->dtype != REF_BOOLEAN_DTYPE ? value : value != 0 ? 0 : -INFINITY;
}

static bool are_finite(const double *values, int64_t count) {
    double total = 0;
    for (int64_t i = 0; i < count; i++) {
        total += values[i];
    }
    return isfinite(total);
}

static ref_result score_of(const ref_context *ctx, const ref_attention *a, const double *query,
                           const double *key, ref_score_stage stage, double mask) {
    const ref_result hidden = {-INFINITY, -1, 0};
    if (mask == -INFINITY && are_finite(query, a->head_size) && are_finite(key, a->head_size)) {
        return hidden;
    }
    ref_result score = scaled_product(ctx, a, query, key);
    if (stage >= REF_CAPPED && a->softcap > 0) {
        score = capped(ctx, score, a->softcap);
    }
    /* One kernel adds the mask, and another leaves the key out. */
    if (mask == -INFINITY) {
        return isnan(score.value + mask) && ref_chooses(ctx, REF_ADDS_ZEROS) ? ref_exact(NAN)
                                                                             : hidden;
    }
    return mask == 0 ? score : ref_plus(ctx, score, ref_with_roundings(ctx, ref_exact(mask), 2));
}

bool ref_attention_scores(const ref_context *ctx, const ref_attention *a, const ref_box *tile,
                          ref_score_stage stage, ref_result *scores) {
    const int64_t sample = tile->start[0];
    const int64_t rows = tile->shape[2];
    const int64_t size = a->head_size;
    const ref_view *counts = &a->inputs[REF_KEY_COUNTS];
    const int64_t valid_keys = counts->present ? (int64_t)ref_view_at(counts, &sample) : a->keys;
    const bool is_defined = stage < REF_MASKED || (valid_keys >= 0 && valid_keys <= a->keys);
    double *key = malloc(((rows + 1) * size + 1) * sizeof *key);
    if (!key) {
        return false;
    }
    double *queries = key + size;
    for (int64_t row = 0; row < rows; row++) {
        const int64_t at[] = {sample, tile->start[1], tile->start[2] + row, 0};
        ref_attention_read(ctx, a, REF_QUERY, at, size, queries + row * size);
    }
    for (int64_t column = 0; column < tile->shape[3]; column++) {
        const int64_t position = tile->start[3] + column;
        const int64_t key_at[] = {sample, tile->start[1] / (a->heads / a->key_heads), position, 0};
        ref_attention_read(ctx, a, REF_KEY, key_at, size, key);
        for (int64_t row = 0; row < rows; row++) {
            const int64_t at[] = {sample, tile->start[1], tile->start[2] + row, position};
            const double mask = stage >= REF_MASKED ? mask_at(ctx, a, at, valid_keys) : 0;
            scores[row * tile->shape[3] + column] =
                is_defined ? score_of(ctx, a, queries + row * size, key, stage, mask)
                           : ref_unjudged();
        }
    }
    free(key);
    return true;
}
