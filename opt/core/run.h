/* Elements of any tensor along one of its axes. Unlike a row, a run knows its logical index, so it
 * can find packed elements and the scales of blocks. */
#ifndef OPT_CORE_RUN_H
#define OPT_CORE_RUN_H

#include "opt/core/tensor.h"

typedef struct {
    const opt_tensor *tensor;
    char *base;
    int64_t index[PLUMB_MAX_RANK]; /* Of the first element. */
    int axis;                      /* Unused for a scalar. */
    int64_t step;                  /* Along that axis. It may be 0 or negative. */
} opt_run;

opt_run opt_run_at(const opt_tensor *tensor, const void *base, const int64_t *index, int axis);

/* The elements as they are, side by side in the form that a row has. */
void opt_run_read(const opt_run *run, int64_t count, void *elements);

/* The reverse. It may read and write the whole of a byte that holds one of the elements. */
void opt_run_write(const opt_run *run, int64_t count, const void *elements);

/* Real values, as opt_row_load and opt_row_store convert them, and with offsets. */
void opt_run_load(const opt_run *run, int64_t count, float *values);
void opt_run_store(const opt_run *run, int64_t count, const float *values);

/* One of each for every element. A tensor has zero points or offsets, and the others are 0. */
typedef struct {
    float *scales;
    int32_t *zero_points;
    float *offsets;
} opt_scale_lists;

void opt_run_scales(const opt_run *run, int64_t count, opt_scale_lists to);

#endif
