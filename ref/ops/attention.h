/* What the parts of Attention share: its geometry, and the scores of a tile of queries and keys. */
#ifndef REF_OPS_ATTENTION_H
#define REF_OPS_ATTENTION_H

#include "ref/operator.h"

enum { REF_QUERY, REF_KEY, REF_VALUE, REF_KEY_MASK, REF_PAST_KEY, REF_PAST_VALUE, REF_KEY_COUNTS };
enum { REF_ATTENDED, REF_PRESENT_KEY, REF_PRESENT_VALUE, REF_SCORES };

/* The values of qk_matmul_output_mode. */
typedef enum { REF_SCALED, REF_CAPPED, REF_MASKED, REF_NORMALIZED } ref_score_stage;

typedef struct {
    const ref_view *inputs;
    bool joins_heads; /* Rank 3: they lie side by side on the last axis. */
    int64_t batch, heads, key_heads, queries;
    int64_t past, keys; /* The second includes the first. */
    int64_t head_size, value_size;
    double scale, softcap;
    bool causal;
} ref_attention;

/* Of a problem whose first three inputs have one rank, 3 or 4. */
ref_attention ref_attention_of(const ref_problem *problem);

/* Channels of one query, key or value. `at` is its sample, head, position and first channel; the
 * positions of keys and values start with the past ones. */
void ref_attention_read(const ref_context *ctx, const ref_attention *a, int input,
                        const int64_t *at, int64_t count, double *values);

/* Of a box in [batch, heads, queries, keys] that has one sample and one head, up to REF_MASKED. A
 * key that a query cannot see scores minus infinity, with a negative bound. False means no memory.
 */
bool ref_attention_scores(const ref_context *ctx, const ref_attention *a, const ref_box *tile,
                          ref_score_stage stage, ref_result *scores);

/* The softmax of a block of the fourth output, or its product with the values for one of the first.
 * `tile` has one sample and one head, and its last axis is that of the output. Its rows are written
 * `row_step` results apart. */
bool ref_attend(const ref_context *ctx, const ref_attention *a, const ref_box *tile,
                int64_t row_step, ref_result *results);

#endif
