/* A draw may miss what its fill is for, above all in a small tensor. A variant is then run again,
 * in further rounds, each with one such value planted in one input. */
#ifndef HARNESS_DATA_ROUNDS_H
#define HARNESS_DATA_ROUNDS_H

#include "harness/data/source.h"
#include "ref/operator.h"

typedef struct {
    int slot;
    const char *what; /* Such as "NaN". */
    double value;
    bool redraws; /* Instead of that value, the whole input is drawn again, with its next marks. */
} planting;

typedef struct {
    int count;           /* With the first, which is the draw itself. */
    planting *plantings; /* Of the others; NULL if there are none. For the owner to free. */
    source *drawn;       /* The first round's sources, likewise. */
} round_plan;

/* Looks through the drawn inputs. One whose `special` draw holds nothing special gets a NaN.
 * `for_precision` says that the fill is to show a loss of precision. */
round_plan plan_rounds(const ref_problem *problem, source *sources, bool for_precision);

void set_round(const round_plan *plan, int round, const ref_problem *problem, source *sources);

#endif
