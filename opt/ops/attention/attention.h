/* Attention, by tiles and with an online softmax.
 *
 * A row is one query of one head. The rows that share a head of keys are cut into blocks, and a
 * block into strips of `width` rows. A step takes one block over the keys, a few at a time, so each
 * key is read once for all its rows. For a strip and those keys there is a tile of scores, with the
 * rows side by side: tile[key * width + row]. */
#ifndef OPT_OPS_ATTENTION_ATTENTION_H
#define OPT_OPS_ATTENTION_ATTENTION_H

#include "opt/core/schedule.h"
#include "opt/core/span.h"
#include "opt/gemm/tile.h"
#include "opt/ops/attention/heads.h"
#include "opt/ops/move/copy.h"

enum {
    OPT_Q,
    OPT_K,
    OPT_V,
    OPT_MASK,
    OPT_PAST_K,
    OPT_PAST_V,
    OPT_KEY_COUNTS,
    OPT_ATTENTION_INPUTS
};
enum { OPT_PRESENT_K = 1, OPT_PRESENT_V, OPT_REPORTED_SCORES };

/* What the scores have been through, in the order of qk_matmul_output_mode. */
typedef enum { OPT_SCALED, OPT_CAPPED, OPT_MASKED, OPT_NORMALIZED } opt_score_stage;

enum { OPT_WIDEST_STRIP = OPT_PANEL_COLUMNS, OPT_WIDEST_THIN_STRIP = 4 };
enum { OPT_WIDE_TILE_KEYS = 64, OPT_THIN_TILE_KEYS = 128 };

typedef struct {
    _Alignas(VEC_ALIGNMENT) float at[OPT_WIDE_TILE_KEYS * OPT_WIDEST_STRIP];
} opt_score_tile;

/* A value for each row of a strip, repeated as a tile repeats its rows. */
typedef struct {
    _Alignas(VEC_ALIGNMENT) float at[OPT_MOST_SPAN_LANES];
} opt_row_values;

typedef struct {
    opt_row_values peaks;
    opt_row_values totals; /* Until the strip is concluded, each repeat holds a part. */
    int rows;
    int64_t heads[OPT_WIDEST_STRIP], tokens[OPT_WIDEST_STRIP];
    int64_t limits[OPT_WIDEST_STRIP]; /* A row sees no key from here on. */
    int64_t least_limit, greatest_limit;
    float *queries, *results;          /* A line for each row. The queries are scaled. */
    float *query_panel, *result_panel; /* The same, turned, for a wide strip. */
} opt_attention_strip;

/* The keys or the values of a tile, each a line of adjacent reals. */
typedef struct {
    const char *address;
    int64_t pitch; /* In bytes. */
    int64_t count;
    plumb_dtype dtype;
} opt_key_lines;

typedef struct opt_attention opt_attention;

/* The two products. */
typedef struct {
    bool reads_any_real; /* And not just f32. */
    void (*start)(const opt_attention *plan, const opt_attention_strip *strip); /* May be NULL. */
    void (*score)(const opt_attention *plan, const opt_attention_strip *strip, opt_key_lines keys,
                  opt_score_tile *scores);
    /* results = results * factors + weights * values. NULL stands for factors of 1. */
    void (*gather)(const opt_attention *plan, const opt_attention_strip *strip,
                   opt_key_lines values, const opt_score_tile *weights,
                   const opt_row_values *factors);
    void (*finish)(const opt_attention *plan, const opt_attention_strip *strip); /* May be NULL. */
} opt_attention_products;

/* Wide strips lie across the lanes of the GEMM's tile. For thin ones, the features do. The careful
 * products are thin ones that pass over each key whose weight is -0. */
extern const opt_attention_products opt_wide_products, opt_thin_products;
void opt_gather_carefully(const opt_attention *plan, const opt_attention_strip *strip,
                          opt_key_lines values, const opt_score_tile *weights,
                          const opt_row_values *factors);

struct opt_attention {
    opt_tensor inputs[OPT_KEY_COUNTS], output; /* Of rank 4. The mask has a row for every query. */
    opt_heads_region region;
    int64_t past_keys, keys;
    int64_t group; /* The heads of queries that share one of keys. */
    int64_t depth, value_depth;
    float scale, softcap;
    bool is_causal;
    opt_score_stage reported;
    opt_copy presents[4];

    const opt_attention_products *products;
    int width;
    int64_t tile_keys;
    int64_t rows, block_rows;
    opt_box blocks; /* Sample, head of keys, block. */
    int slices;     /* Above 1 if the blocks are so few that threads share their keys. */
    int64_t pitch,
        value_pitch; /* Of lines in the scratch, in floats. Whole panels and vectors fit them. */
    struct {
        int64_t strips, queries, results, query_panels, result_panels, keys, values;
    } scratch;
    opt_work work;
};

/* Fills in the fields below the gap, and states the workspace. */
plumb_status opt_attention_plan(opt_attention *self, const opt_setup *setup);

plumb_status opt_attention_run(const opt_call *call);

#endif
