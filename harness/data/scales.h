/* Scales, zero points and offsets: the stated ones, and good ones where the case states none. */
#ifndef HARNESS_DATA_SCALES_H
#define HARNESS_DATA_SCALES_H

#include "harness/problem/problem.h"

typedef struct {
    double scale;
    int32_t zero_point;
    bool binary;      /* Unstated scales of other channels stay powers of two. */
    uint64_t key;     /* Seeds the scales of other channels. */
    bool uniform;     /* Other channels have the same scale. */
    bool shifts_vary; /* Their zero points lie around the chosen one. Offsets always do. */
    bool edges;       /* Some blocks get a scale that is 0, negative, or a denormal of f16. */
} scale_choice;

/* Gives the view its scales: those that are stated, and else the choice. Its grain becomes theirs.
 */
void scales_set(ref_view *view, const tensor_spec *stated, const scale_choice *choice);

/* A quantized bias has, unless stated, the first input's scale times the second's. */
void scales_set_bias(ref_problem *oracle, int slot, const tensor_spec *stated);

/* A choice under which real values from `low` to `high` span the stored ones. */
scale_choice scales_to_cover(plumb_dtype dtype, const tensor_spec *stated, double low, double high,
                             bool binary);

/* The largest power of two that divides a finite value; infinity for one that sets no limit. */
double grain_of(double value);

void scales_free(ref_view *view);

#endif
