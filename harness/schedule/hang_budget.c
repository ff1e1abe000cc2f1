#include "harness/schedule/hang_budget.h"

#include "harness/base/allocate.h"

#define MOST_HANGS_OF_AN_OPERATOR 8
#define MOST_HANGS_IN_A_ROW 16
#define MOST_SECONDS_LOST 600

static operator_streak *streak_of(const hang_budget *budget, const ref_operator *op) {
    for (int i = 0; i < budget->streak_count; i++) {
        if (budget->streaks[i].op == op) {
            return &budget->streaks[i];
        }
    }
    return NULL;
}

void hang_budget_note(hang_budget *budget, const ref_operator *op, int64_t seconds_lost) {
    if (hang_budget_spent(budget, op)) {
        return;
    }
    const bool hung = seconds_lost > 0;
    operator_streak *streak = streak_of(budget, op);
    if (hung && !streak) {
        budget->streaks = grow(budget->streaks, budget->streak_count, sizeof *budget->streaks);
        streak = &budget->streaks[budget->streak_count++];
        *streak = (operator_streak){op, 0};
    }
    if (streak) {
        streak->hangs_in_a_row = hung ? streak->hangs_in_a_row + 1 : 0;
    }
    budget->hangs_in_a_row = hung ? budget->hangs_in_a_row + 1 : 0;
    budget->hangs += hung;
    budget->seconds_lost += seconds_lost;
}

const char *hang_budget_spent(const hang_budget *budget, const ref_operator *op) {
    const operator_streak *streak = streak_of(budget, op);
    if (budget->hangs_in_a_row >= MOST_HANGS_IN_A_ROW) {
        return "not tried: the backend hung on 16 variants in a row";
    }
    /* One huge variant can lose that much time alone. */
    if (budget->seconds_lost >= MOST_SECONDS_LOST && budget->hangs >= MOST_HANGS_OF_AN_OPERATOR) {
        return "not tried: the backend's hangs have cost 10 minutes";
    }
    return streak && streak->hangs_in_a_row >= MOST_HANGS_OF_AN_OPERATOR
               ? "not tried: the backend hung on 8 variants of this operator in a row"
               : NULL;
}
