/* When to stop waiting for a backend that keeps hanging. Each hang costs a whole time-out. */
#ifndef HARNESS_SCHEDULE_HANG_BUDGET_H
#define HARNESS_SCHEDULE_HANG_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

#include "ref/operator.h"

typedef struct {
    const ref_operator *op;
    int hangs_in_a_row;
} operator_streak;

/* For one backend. It starts as zeros. */
typedef struct {
    int hangs, hangs_in_a_row;
    int64_t seconds_lost;
    int streak_count;
    operator_streak *streaks; /* Of the operators that have hung. To be freed. */
} hang_budget;

/* `seconds_lost` is 0 unless the variant failed by hanging. */
void hang_budget_note(hang_budget *budget, const ref_operator *op, int64_t seconds_lost);

/* NULL, or why no more variants of this operator are tried. */
const char *hang_budget_spent(const hang_budget *budget, const ref_operator *op);

#endif
