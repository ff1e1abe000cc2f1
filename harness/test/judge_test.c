#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/judge/accept.h"
#include "harness/judge/compare.h"
#include "harness/test/suites.h"

static bool accepts(plumb_dtype dtype, double value, double bound, double actual) {
    return is_acceptable(dtype, &(ref_result){value, bound, 0}, actual, false);
}

START_TEST(a_bound_of_zero_takes_only_the_correct_rounding) {
    ck_assert(accepts(PLUMB_F32, 0.1, 0, 0.1F));
    ck_assert(!accepts(PLUMB_F32, 0.1, 0, nextafterf(0.1F, 0)));
    ck_assert(accepts(PLUMB_F16, 2049, 0, 2048));
    ck_assert(!accepts(PLUMB_F16, 2049, 0, 2050));
}
END_TEST

START_TEST(a_code_may_round_either_way_only_near_a_tie) {
    ck_assert(accepts(PLUMB_QU8, 7.4999, 0.001, 8));
    ck_assert(accepts(PLUMB_QU8, 7.4999, 0.001, 7));
    ck_assert(!accepts(PLUMB_QU8, 7.49, 0.001, 8));
}
END_TEST

START_TEST(special_values_must_match) {
    ck_assert(accepts(PLUMB_F32, NAN, NAN, NAN));
    ck_assert(!accepts(PLUMB_F32, NAN, NAN, 0));
    ck_assert(!accepts(PLUMB_F32, 1, 1e30, NAN));
    ck_assert(!accepts(PLUMB_F32, INFINITY, INFINITY, -INFINITY));
    ck_assert(accepts(PLUMB_F16, 1e5, 1, INFINITY));
    ck_assert(!accepts(PLUMB_F16, 1e5, 1, 65504));
}
END_TEST

START_TEST(the_sign_of_zero_counts_only_where_the_operator_says) {
    const ref_result zero = ref_exact(-0.0);
    ck_assert(is_acceptable(PLUMB_F32, &zero, 0.0, false));
    ck_assert(!is_acceptable(PLUMB_F32, &zero, 0.0, true));
    ck_assert(is_acceptable(PLUMB_F32, &zero, -0.0, true));
}
END_TEST

/* On, or some eighths of a step from, a value where the format changes its ways. */
static double near_an_edge(plumb_dtype dtype, uint64_t *state) {
    const ref_format *format = ref_format_of(dtype);
    const double edges[] = {0, 1, 3, 64, ref_least_normal(dtype), format->highest};
    const double edge = edges[hash_draw(state, 0, COUNT_OF(edges) - 1)];
    const double value = edge + (double)hash_draw(state, -12, 12) * ref_half_step(dtype, edge) / 4;
    return hash_draw(state, 0, 1) ? value : -value;
}

START_TEST(the_shortcuts_pass_nothing_that_the_rule_fails) {
    const plumb_dtype dtype = _i;
    uint64_t state = dtype;
    int passed = 0;
    int wrongly = 0;
    for (int trial = 0; trial < 200000; trial++) {
        const double odd[] = {NAN, INFINITY, -INFINITY};
        const double value = trial % 16 ? near_an_edge(dtype, &state) : odd[trial % 3];
        const double stored = trial % 17 ? near_an_edge(dtype, &state) : odd[trial / 3 % 3];
        const double actual = ref_round(dtype, stored);
        const double half_step = ref_half_step(dtype, actual);
        const ref_result expected = {value, (double)hash_draw(&state, 0, 3) * half_step / 2, 0};
        if (is_exactly_right(&expected, actual) ||
            is_plainly_right(dtype, &expected, actual, half_step)) {
            passed++;
            wrongly += !is_acceptable(dtype, &expected, actual, true);
        }
    }
    ck_assert_int_gt(passed, 1000);
    ck_assert_int_eq(wrongly, 0);
}
END_TEST

START_TEST(the_aggregate_bound_tightens_with_more_outputs) {
    ck_assert_double_lt(aggregate_error(&(comparison){.modelled = 4, .normalised = 8}), 1);
    ck_assert_double_gt(aggregate_error(&(comparison){.modelled = 400, .normalised = 800}), 1);
}
END_TEST

TCase *judge_tests(void) {
    TCase *tests = tcase_create("judge");
    tcase_add_test(tests, a_bound_of_zero_takes_only_the_correct_rounding);
    tcase_add_test(tests, a_code_may_round_either_way_only_near_a_tie);
    tcase_add_test(tests, special_values_must_match);
    tcase_add_test(tests, the_sign_of_zero_counts_only_where_the_operator_says);
    tcase_add_loop_test(tests, the_shortcuts_pass_nothing_that_the_rule_fails, 0, REF_DTYPE_COUNT);
    tcase_add_test(tests, the_aggregate_bound_tightens_with_more_outputs);
    return tests;
}
