/* Ways to fit the range of a fill to an operator's domain. */
#ifndef REF_OPS_DOMAIN_H
#define REF_OPS_DOMAIN_H

#include "ref/operator.h"

/* exp overflows beyond this, and underflows below its negative. */
#define REF_EXP_REACH 128

void ref_range_scale(ref_range *range, double factor);

/* Scales the range down, if it has magnitudes above `limit`. */
void ref_range_shrink(ref_range *range, double limit);

/* Keeps the part within [low, high]. If there is none, it takes all of that. */
void ref_range_confine(ref_range *range, double low, double high);

/* Grows the range to hold `value`. */
void ref_range_cover(ref_range *range, double value);

/* Keeps the magnitudes, down to `fraction` of the largest. */
void ref_range_make_positive(ref_range *range, double fraction);

/* For real elements whose exponentials are taken relative to the largest. */
void ref_range_for_exponentials(ref_range *range);

/* Factors near 1 or -1, so that a product of so many stays in range. */
void ref_range_for_products(ref_range *range, int64_t factors);

/* That of an index on an axis of that extent, which may count from the end. */
ref_range ref_range_of_index(int64_t extent, plumb_dtype dtype);

/* The largest real value that an output can hold. A quantized one is computed in f32. */
double ref_largest_output(const ref_problem *problem);

#endif
