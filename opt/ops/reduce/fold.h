/* Folds many elements into one total: the inner loops of reductions and normalisations.
 *
 * A few terms at a time meet in 32-bit lanes, and their result joins a total that is held in a
 * double. So a long f32 sum errs no more than a short one, and a sum of codes is exact up to 2^53,
 * which is more than 2^37 squares of the largest code. */
#ifndef OPT_OPS_REDUCE_FOLD_H
#define OPT_OPS_REDUCE_FOLD_H

#include "opt/core/line.h"
#include "opt/core/sheet.h"

typedef enum {
    OPT_FOLD_MAX,
    OPT_FOLD_MIN,
    OPT_FOLD_SUM,
    OPT_FOLD_SQUARES,
    OPT_FOLD_PRODUCT,
    OPT_FOLD_PEAK,       /* A maximum of reals that may lose a NaN. */
    OPT_FOLD_MAGNITUDES, /* The sum of |x|. */
    /* Only of reals, the sums of: */
    OPT_FOLD_DEVIATIONS,        /* (x - centre)^2 */
    OPT_FOLD_EXPONENTIALS,      /* exp(x - centre), where no x is above the centre */
    OPT_FOLD_KEPT_EXPONENTIALS, /* The same, and each term is stored */
    OPT_FOLD_KINDS
} opt_fold_kind;

typedef struct {
    opt_sheet sheet;
    int64_t rows, count;
    int32_t zero_point;   /* For a fold that reads codes. */
    const float *centres; /* One for each total. */
    opt_sheet kept;       /* Receives the terms of a fold that keeps them. */
    int64_t rows_ahead;   /* The lines so much further on will be wanted next. */
} opt_terms;

/* The columns that a fold across lines takes at once. Whole rows of a tensor stream best. */
#define OPT_MOST_TOTALS 2048

/* `totals` and the centres have room for whole vectors. */
typedef void opt_fold_kernel(double *totals, const opt_terms *terms);

typedef struct {
    opt_domain domain;
    int code_power; /* A total of codes is in units of the scale to this power. 0 for reals. */
    double identity;
    opt_fold_kernel *across; /* Lane i of every line joins totals[i]. */
    opt_fold_kernel *along;  /* All of line i joins totals[i]. */
    /* Each of `others` joins its total. */
    void (*merge)(double *totals, const double *others, int64_t count);
} opt_fold;

/* The fold of lanes that were loaded from a type. An s32 sum wraps, unless it is `widened` because
 * a quotient or a root follows. */
const opt_fold *opt_fold_for(opt_fold_kind kind, plumb_dtype dtype, bool widened);

/* The same fold, reading a tensor's 8-bit codes as they lie. NULL if there is none. */
const opt_fold *opt_fold_of_codes(opt_fold_kind kind, plumb_dtype dtype);

/* Whether to fold across neighbouring totals, and not along the terms of one. Vectors follow the
 * input's memory, unless they would stay mostly empty that way. */
bool opt_folds_across(const opt_tensor *input, const opt_walk *totals, const opt_walk *terms);

/* Totals in a step of work when vectors run across them: a cache line of f32. */
#define OPT_ACROSS_STEP 16

/* Lines that were converted for one call of a kernel. */
#define OPT_BATCH_LINES 8

static inline opt_terms opt_terms_in(opt_buffer *batch, int64_t rows, int64_t count) {
    return (opt_terms){.sheet = {(char *)batch, sizeof *batch, false}, rows, count};
}

#endif
