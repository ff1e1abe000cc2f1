/* Marks one place in each group of a reduction or a normalisation. A kernel is likeliest to miss an
 * element at an end or at a block's edge, where chance alone would never put a long group's peak.
 */
#ifndef HARNESS_DATA_PEAKS_H
#define HARNESS_DATA_PEAKS_H

#include "ref/operator.h"

/* The groups take the kinds of place in turn. */
#define PLACE_KINDS 6

/* Zeros mean that nothing is marked. */
typedef struct {
    ref_box whole;
    unsigned axes; /* Along which a group lies. */
    int64_t length, count;
    int64_t first_kind;      /* Of the first group. */
    bool lowest;             /* The operator looks for the least element. */
    bool masks;              /* Not the place is marked, but all on one side of it. */
    bool masks_whole_groups; /* Now and then. */
} group_marks;

/* For the first input. */
group_marks group_marks_of(const ref_problem *problem, bool masks);

/* For an input that is itself a mask, along its last axis. */
group_marks mask_marks_of(const ref_view *mask);

bool is_marked(const group_marks *marks, uint64_t key, int64_t index);

#endif
