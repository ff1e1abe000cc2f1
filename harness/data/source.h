/* An input's data as a function of a key and the logical index, so any part of it can be made,
 * or made again, on its own. Only exact arithmetic goes into it: every machine gets the same bits.
 */
#ifndef HARNESS_DATA_SOURCE_H
#define HARNESS_DATA_SOURCE_H

#include "harness/data/grid.h"
#include "harness/data/peaks.h"
#include "ref/number.h"

/* The integers from `low` to `high`, less those nearer to 0 than `least`. */
typedef struct {
    int64_t low, high, least;
} step_set;

typedef struct {
    plumb_dtype dtype;
    const double *table; /* Stated values, which replace all that follows; or NULL. */

    /* A stored value is `offset` + `step` * a draw from `steps`. */
    uint64_t key;
    step_set steps;
    double step, offset;

    int octaves;   /* If not 0, draws are also scaled down by up to so many powers of two. */
    bool extremes; /* Half of the draws are the lowest or the highest step. */
    int64_t outlier_period; /* If not 0, all but one draw in so many stay near the middle. */
    int64_t special;        /* If not 0, one draw in so many is NaN, infinite, zero or denormal. */
    int64_t nonzero_period; /* If above 1, all but one draw in so many are 0. */
    /* A marked draw is masked; or it is near an end of the steps, and all others near the middle.
     */
    group_marks marks;
    input_grid grid;
    ref_columns columns; /* If there are any, they replace `steps`. */

    /* If it `plants`, that value stands at one logical index, and for every special draw. */
    bool plants;
    double planted;
    int64_t planted_at;
} source;

/* A peak lies about so many times as far from the middle as any other element. */
#define PEAK_RATIO 32

#define SPECIAL_VALUES 7

extern const char *const special_names[SPECIAL_VALUES];
/* A type that lacks one has its largest number instead. */
double special_value(plumb_dtype dtype, int kind);

int64_t step_count(const step_set *steps);
/* Counted from the lowest. */
int64_t step_of_rank(const step_set *steps, int64_t rank);

/* Writes the elements at the logical indices `first`, `first` + `index_step`, ... side by side.
 * `count` is at most REF_LINE. */
void source_write(const source *from, int64_t first, int64_t index_step, int64_t count, void *to);

#endif
