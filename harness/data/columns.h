/* Draws the tuples of an input whose last axis holds unlike things, such as coordinates. */
#ifndef HARNESS_DATA_COLUMNS_H
#define HARNESS_DATA_COLUMNS_H

#include "ref/operator.h"

/* The element at a logical index: a multiple of `step` in the range of its column. */
double value_in_column(const ref_columns *columns, uint64_t key, double step, int64_t index);

#endif
