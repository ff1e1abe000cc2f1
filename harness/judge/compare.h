/* Compares every element of an output with what the oracle expects. */
#ifndef HARNESS_JUDGE_COMPARE_H
#define HARNESS_JUDGE_COMPARE_H

#include "harness/data/expected.h"
#include "harness/judge/spread.h"

#define SHOWN_ELEMENTS 5

typedef struct {
    int64_t position; /* Row-major. */
    int64_t index[PLUMB_MAX_RANK];
    double expected, actual, bound; /* Stored values: codes, for a quantized output. */
    bool unwritten;
} bad_element;

typedef struct {
    int64_t compared, bad, unwritten;
    int64_t
        poison_collisions; /* Elements that hold their poison, and pass only as an alternative. */
    int64_t unjudged;      /* Elements for which any value passes. */
    int64_t rough;      /* Elements that are wrong, or far from what their variance makes likely. */
    int64_t incoherent; /* Groups that fail the operator's audit. */
    double worst;       /* The largest error over its bound, the last rounding included. */
    int64_t modelled;   /* Elements that have a variance, and */
    double normalised;  /* the sum of their squared errors over it. */
    int shown;
    bad_element first[SHOWN_ELEMENTS]; /* In logical order. */
    spread where;
} comparison;

/* Judges the one of `outputs` that `expected` is for. `poison` is what it held before the run, or
 * NULL for an answer that no kernel wrote. */
comparison compare_output(const expected_output *expected, const ref_view *outputs,
                          const plumb_region *region, const uint32_t *poison);

/* The root-mean-square error over its aggregate bound: above 1 is a failure. */
double aggregate_error(const comparison *result);

#endif
