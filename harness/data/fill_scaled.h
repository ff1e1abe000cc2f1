/* The fills of tensors that have scales, and of the bias beside them. */
#ifndef HARNESS_DATA_FILL_SCALED_H
#define HARNESS_DATA_FILL_SCALED_H

#include "harness/data/fill.h"
#include "harness/data/scales.h"

/* For an input whose real values are to span `range`. */
void plan_codes(const fill_job *job, int slot, const fill_spec *fill, const ref_range *range);

/* The stored values that stand for that range in a small float, which gets its scales if it has
 * any. */
ref_range scale_small_float(const fill_job *job, int slot, const fill_spec *fill,
                            const ref_range *range);

/* Each is about as large as the sum that it is added to. */
void plan_integer_bias(const fill_job *job, int slot, const fill_spec *fill);
void size_real_bias(const fill_job *job, int slot, ref_range *range);

#endif
