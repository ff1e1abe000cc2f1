/* Data that survives a kernel's quantization of its input. Each group holds the extremes that make
 * its scale a power of two, and every other element is a multiple of that scale. */
#ifndef HARNESS_DATA_GRID_H
#define HARNESS_DATA_GRID_H

#include "ref/input_quantization.h"

/* Zeros mean that there is none. */
typedef struct {
    int64_t levels; /* From the lowest code to the highest. */
    bool asymmetric;
    bool nudged; /* All but the extremes lie just above or below their multiples. */
    ref_box whole;
    int64_t group[PLUMB_MAX_RANK]; /* The extents of a whole one. */
} input_grid;

/* For the first input. */
input_grid input_grid_of(const ref_problem *problem, ref_input_quantization how, bool nudged);

/* The multiple of the fill's step at a logical index, where `drawn` would have been. */
double step_on_grid(const input_grid *grid, uint64_t key, int64_t index, int64_t drawn);

#endif
