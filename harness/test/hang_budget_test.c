#include <stdlib.h>

#include "harness/schedule/hang_budget.h"
#include "harness/test/suites.h"

/* The hangs that it takes to be given up, if every other variant passes. At most 1000. */
static int hangs_endured(int64_t seconds_each) {
    const ref_operator op = {0};
    hang_budget left = {0};
    int hangs = 0;
    for (; hangs < 1000 && !hang_budget_spent(&left, &op); hangs++) {
        hang_budget_note(&left, &op, seconds_each);
        hang_budget_note(&left, &op, 0);
    }
    free(left.streaks);
    return hangs;
}

START_TEST(scattered_hangs_cost_ten_minutes) {
    ck_assert_int_eq(hangs_endured(20), 30);
}
END_TEST

START_TEST(one_long_hang_gives_up_nothing) {
    ck_assert_int_eq(hangs_endured(3600), 8);
}
END_TEST

TCase *hang_budget_tests(void) {
    TCase *tests = tcase_create("patience");
    tcase_add_test(tests, scattered_hangs_cost_ten_minutes);
    tcase_add_test(tests, one_long_hang_gives_up_nothing);
    return tests;
}
