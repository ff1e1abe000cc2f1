/* The other results that a right kernel may give for an element: see ref/choice.h. They are worked
 * out for a whole block, and only once one of its elements needs them. */
#ifndef HARNESS_JUDGE_ALTERNATIVES_H
#define HARNESS_JUDGE_ALTERNATIVES_H

#include "ref/operator.h"

typedef struct {
    const ref_problem *problem;
    const ref_arithmetic *declared;
    const ref_view *actual;
    ref_box block;
    bool *admitted; /* For each element of the block. NULL at first, and for the owner to free. */
} alternatives;

/* Whether the stored element is right under some choices other than the oracle's own, or the
 * operator admits it. */
bool alternatives_admit(alternatives *others, const int64_t *index, double actual);

#endif
