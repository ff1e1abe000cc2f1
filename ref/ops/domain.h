/* Ways to fit the range of a fill to an operator's domain. */
#ifndef REF_OPS_DOMAIN_H
#define REF_OPS_DOMAIN_H

#include "ref/operator.h"

void ref_range_scale(ref_range *range, double factor);

/* Scales the range down, if it has magnitudes above `limit`. */
void ref_range_shrink(ref_range *range, double limit);

/* Keeps the part within [low, high]. If there is none, it takes all of that. */
void ref_range_confine(ref_range *range, double low, double high);

/* Grows the range to hold `value`. */
void ref_range_cover(ref_range *range, double value);

/* Keeps the magnitudes, down to `fraction` of the largest. */
void ref_range_make_positive(ref_range *range, double fraction);

/* The largest real value that an output can hold. A quantized one is computed in f32. */
double ref_largest_output(const ref_problem *problem);

#endif
