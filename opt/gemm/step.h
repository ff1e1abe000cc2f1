/* One step of the GEMM: a block of the output, on its way from the operands to memory. */
#ifndef OPT_GEMM_STEP_H
#define OPT_GEMM_STEP_H

#include "opt/gemm/gemm.h"

typedef enum {
    OPT_STORE_DIRECT, /* Sums start from the bias, and whole panels are stored by the tile. */
    OPT_STORE_QUICK,  /* Each panel is finished while it is in the cache. */
    OPT_STORE_GENERAL /* The whole block goes through the epilogue, row by row. */
} opt_store_kind;

typedef struct {
    const opt_gemm_plan *plan;
    char *scratch;
    opt_product product;
    opt_range block[2]; /* Of the output, by side. */
    opt_store_kind store;
    opt_sheet output; /* The whole block, unless the store is general. */
} opt_gemm_step;

static inline int64_t opt_step_rows(const opt_gemm_step *step) {
    return opt_range_length(step->block[1 - step->plan->column_side]);
}

static inline int64_t opt_step_columns(const opt_gemm_step *step) {
    return opt_range_length(step->block[step->plan->column_side]);
}

/* Of the strip that starts at `column`. */
static inline int64_t opt_step_tile_columns(const opt_gemm_step *step, int64_t column) {
    const opt_tile_kernel *kernel = step->plan->kernel;
    const int64_t rest = opt_step_columns(step) - column;
    const bool stretches = kernel->stretches && step->plan->column_side == OPT_SIDE_CHANNELS;
    const int64_t halves = stretches ? 3 : 2;
    return rest <= kernel->columns / 2 * halves ? rest : kernel->columns;
}

static inline int32_t *opt_step_words(const opt_gemm_step *step, int64_t at) {
    return (int32_t *)(step->scratch + at);
}

/* Chooses how the block is stored, and prepares the terms of its channels. */
void opt_store_prepare(opt_gemm_step *step, bool has_totals);

/* Sets what the sums of the strip at `column` start from. */
void opt_store_start(const opt_gemm_step *step, int64_t column, opt_strip *strip);

/* Multiplies the last strip of these columns, and stores the result unless the store is general. */
void opt_store_strip(const opt_gemm_step *step, int64_t column, opt_strip *strip);

/* Turns the s32 sums into f32 totals, or adds them to the totals of the depth before. */
void opt_store_totals(const opt_gemm_step *step, bool first);

/* Adds the sums, or else the totals, that another share has for the same block. */
void opt_store_add_part(const opt_gemm_step *step, const char *scratch, bool are_totals);

/* The general store, from the totals. */
void opt_store_block(const opt_gemm_step *step);

#endif
