/* Whether two failures look like one bug. */
#ifndef HARNESS_SHRINK_LIKENESS_H
#define HARNESS_SHRINK_LIKENESS_H

#include "harness/judge/verdict.h"

/* `b` may be of any kind. `fewer_terms` is how many times as many elements an output of `a` reads:
 * one lost term weighs more in a shorter sum. */
bool look_alike(const verdict *a, const verdict *b, double fewer_terms);

#endif
