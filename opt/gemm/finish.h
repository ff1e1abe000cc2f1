/* The quick epilogue, for a panel of sums whose outputs are adjacent reals or 8-bit codes, and
 * whose bias varies only with the channel. epilogue.h has the general one. */
#ifndef OPT_GEMM_FINISH_H
#define OPT_GEMM_FINISH_H

#include "opt/gemm/epilogue.h"
#include "opt/gemm/tile.h"
#include "opt/vector/vector.h"

struct opt_panel_sums {
    const int32_t *sums; /* A whole panel's columns in each row. */
    int64_t sums_pitch;  /* In words. */
    bool sums_are_s32;
    int64_t rows, columns;
    /* For each channel. Along the columns, a whole panel's are read. */
    const float *multipliers, *biases;
    bool channels_are_rows;
    char *output;
    int64_t output_pitch;
};

/* output = limit(sum * multiplier + bias), and for codes then rounded, plus the zero point. */
struct opt_finish {
    opt_finisher *apply; /* NULL for other types, and for a sink. */
    int64_t columns;     /* The most that it takes at once: a panel, or two. */
    plumb_dtype dtype;   /* Of the output. */
    bool only_adds; /* Sums and output are f32, the multiplier is 1, and there are no limits. */
    float low, high;
    int32_t zero_point;
};

/* The limits and the zero point tell qs8 from qu8. */
#define OPT_EACH_FINISHER(X)                                                                       \
    X(opt_finish_f32, PLUMB_F32)                                                                   \
    X(opt_finish_f16, PLUMB_F16)                                                                   \
    X(opt_finish_bf16, PLUMB_BF16)                                                                 \
    X(opt_finish_codes, PLUMB_QS8)

opt_finisher opt_finish_f32, opt_finish_f16, opt_finish_bf16, opt_finish_codes;

/* Whether the sheet is all of `part`, of a type for this epilogue, and adjacent along that side. */
static inline bool opt_finish_takes(const opt_finish *finish, const opt_sheet *output,
                                    const opt_range part[2], int along) {
    return finish->apply && output->strides[along] == opt_dtype_size(finish->dtype) &&
           output->lengths[OPT_SIDE_POSITIONS] == opt_range_length(part[OPT_SIDE_POSITIONS]);
}

opt_finish opt_finish_of(const opt_epilogue *epilogue, const opt_tensor *output);

/* Writes the terms of `count` channels from `channel` on, and fills their last panel. */
void opt_finish_terms(const opt_epilogue *epilogue, const opt_row *bias, int64_t channel,
                      int64_t count, float *multipliers, float *biases);

static inline void opt_finish_panel(const opt_finish *finish, const opt_panel_sums *panel) {
    finish->apply(finish, panel);
}

#endif
