/* Folds many elements into one total: the inner loops of reductions and pools.
 *
 * A few terms at a time meet in 32-bit lanes, and their result joins a total that is held in a
 * double. So a long f32 sum errs no more than a short one, and a sum of codes is exact up to 2^53,
 * which is more than 2^37 squares of the largest code. */
#ifndef OPT_OPS_REDUCE_FOLD_H
#define OPT_OPS_REDUCE_FOLD_H

#include "opt/core/line.h"

typedef enum {
    OPT_FOLD_MAX,
    OPT_FOLD_MIN,
    OPT_FOLD_SUM,
    OPT_FOLD_SQUARES,
    OPT_FOLD_PRODUCT,
    OPT_FOLD_KINDS
} opt_fold_kind;

#define OPT_BATCH_LINES 9

/* Lines of one length that are folded in one pass, lane by lane. */
typedef struct {
    int count;
    const void *lines[OPT_BATCH_LINES];
    opt_buffer buffers[OPT_BATCH_LINES];
} opt_batch;

typedef struct {
    opt_domain domain;
    int code_power; /* A total of codes is in units of the scale to this power. 0 for reals. */
    double identity;
    /* Lane i of every line joins totals[i]. `totals` has room for whole vectors. */
    void (*across)(double *totals, const opt_batch *batch, int64_t count);
    /* All of a line joins one total. */
    double (*along)(double total, const void *line, int64_t count);
    double (*merge)(double total, double other);
} opt_fold;

/* An s32 sum wraps, unless it is `widened` because a quotient or a root follows. */
const opt_fold *opt_fold_for(opt_fold_kind kind, plumb_dtype dtype, bool widened);

/* Whether to fold across neighbouring totals, and not along the terms of one. Vectors follow the
 * input's memory, unless they would stay mostly empty that way. */
bool opt_folds_across(const opt_tensor *input, const opt_walk *totals, const opt_walk *terms);

/* Totals in a step of work when vectors run across them: a cache line of f32. */
#define OPT_ACROSS_STEP 16

/* The lanes that change no total. */
vs32 opt_fold_neutral(const opt_fold *fold);

void opt_totals_fill(double *totals, int64_t count, double value);

/* How totals become elements: (total * unit / divisor) ^ (1 / root). */
typedef struct {
    double unit;
    const double *divisors; /* One for each total, or NULL. */
    int64_t root;
} opt_finish;

double opt_fold_unit(const opt_fold *fold, const opt_tensor *input);

void opt_totals_store(const double *totals, int64_t count, opt_finish finish, const opt_row *row);

#endif
