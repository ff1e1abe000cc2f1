#include <stdlib.h>

#include "harness/schedule/hang_budget.h"
#include "harness/test/suites.h"

/* The hangs that it takes to be given up, if every other variant passes. At most 1000. */
static int hangs_until_given_up(int64_t seconds_each) {
    const ref_operator op = {0};
    hang_budget budget = {0};
    int hangs = 0;
    for (; hangs < 1000 && !hang_budget_spent(&budget, &op); hangs++) {
        hang_budget_note(&budget, &op, seconds_each);
        hang_budget_note(&budget, &op, 0);
    }
    free(budget.streaks);
    return hangs;
}

START_TEST(scattered_hangs_cost_ten_minutes) {
    ck_assert_int_eq(hangs_until_given_up(20), 30);
}
END_TEST

START_TEST(one_long_hang_gives_up_nothing) {
    ck_assert_int_eq(hangs_until_given_up(3600), 8);
}
END_TEST

TCase *hang_budget_tests(void) {
    TCase *tests = tcase_create("hang budget");
    tcase_add_test(tests, scattered_hangs_cost_ten_minutes);
    tcase_add_test(tests, one_long_hang_gives_up_nothing);
    return tests;
}
