#include "ref/test/suites.h"

#define LONGEST 8192
#define TRIALS 40

static const int lengths[] = {1, 2, 7, 64, 1000, LONGEST};

/* Of a kernel that declares nothing. */
static const ref_context *plain(void) {
    static ref_choices choices;
    static ref_context context;
    context = ref_context_of(&(ref_arithmetic){0}, &choices);
    return &context;
}

static float pairwise(const double *a, const double *b, int count) {
    const int half = count / 2;
    return count == 1 ? (float)a[0] * (float)b[0]
                      : pairwise(a, b, half) + pairwise(a + half, b + half, count - half);
}

static float in_order(const double *a, const double *b, int count, bool backward, bool fused) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        const int k = backward ? count - 1 - i : i;
        sum = fused ? fmaf((float)a[k], (float)b[k], sum) : sum + (float)a[k] * (float)b[k];
    }
    return sum;
}

START_TEST(right_sums_in_any_order_stay_within_bound_and_variance) {
    static double a[LONGEST];
    static double b[LONGEST];
    const int count = lengths[_i / 2];
    const int64_t lowest = _i % 2 ? 0 : -(1 << 24);
    uint64_t state = _i;
    double worst = 0;
    double normalised = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        for (int k = 0; k < count; k++) {
            a[k] = (double)draw(&state, lowest, 1 << 24) * 0x1p-24;
            b[k] = (double)draw(&state, lowest, 1 << 24) * 0x1p-24;
        }
        ref_sum sum = {0};
        ref_sum_add_products(plain(), &sum, a, b, count);
        const ref_result result = ref_sum_result(plain(), &sum, 0);
        for (int order = 0; order < 5; order++) {
            const float actual =
                order == 4 ? pairwise(a, b, count) : in_order(a, b, count, order & 1, order & 2);
            const double error = fabs(actual - result.value);
            worst = fmax(worst, error / result.bound);
            normalised += error * error / result.variance / (5 * TRIALS);
        }
    }
    ck_assert_double_le(worst, 1);
    ck_assert_double_le(normalised, 0.25);
    /* Nor is the variance so large as to hide everything. */
    ck_assert_double_ge(normalised, 0.002);
}
END_TEST

START_TEST(a_sum_is_exact_only_while_f32_holds_every_partial_sum) {
    ref_sum sum = {0};
    ref_sum_add(&sum, 0x1p23);
    ref_sum_add(&sum, -0x1p23);
    ck_assert_double_eq(ref_sum_result(plain(), &sum, 1).bound, 0);
    ck_assert_double_gt(ref_sum_result(plain(), &sum, 0).bound, 0);
    ref_sum_add(&sum, 1);
    ck_assert_double_gt(ref_sum_result(plain(), &sum, 1).bound, 0);
}
END_TEST

START_TEST(a_long_exact_mean_still_shows_one_lost_term) {
    ref_sum sum = {0};
    for (int i = 0; i < 100000; i++) {
        ref_sum_add(&sum, i % 2 ? 1 : -1);
    }
    ck_assert_double_lt(ref_mean(plain(), &sum, 1, 100000).bound, 0.5 / 100000);
}
END_TEST

START_TEST(a_clamp_narrows_the_bound_and_keeps_nan) {
    ck_assert_double_eq(ref_clamp(plain(), (ref_result){7, 0.5, 1}, 0, 6).bound, 0);
    ck_assert_double_eq(ref_clamp(plain(), (ref_result){6.25, 0.5, 1}, 0, 6).bound, 0.25);
    ck_assert_double_eq(ref_clamp(plain(), (ref_result){INFINITY, NAN, NAN}, 0, 6).value, 6);
    ck_assert_double_nan(ref_clamp(plain(), ref_exact(NAN), 0, 6).value);
}
END_TEST

static ref_result product_of(const float *factors, int count) {
    ref_product product = REF_EMPTY_PRODUCT;
    for (int i = 0; i < count; i++) {
        ref_product_add(&product, factors[i]);
    }
    return ref_product_result(plain(), &product);
}

/* Every sequence of four is tried, and so every order of the same four. */
START_TEST(right_products_in_any_order_stay_within_bound) {
    static const float choices[] = {0,     0x3p-149F, 1e-30F, 0.3F,     -0.7F,
                                    1.25F, 1000,      1e30F,  INFINITY, NAN};
    for (int digits = 0; digits < 10000; digits++) {
        const float x[] = {choices[digits % 10], choices[digits / 10 % 10],
                           choices[digits / 100 % 10], choices[digits / 1000]};
        const ref_result due = product_of(x, 4);
        const float actuals[] = {x[0] * x[1] * x[2] * x[3], (x[0] * x[1]) * (x[2] * x[3])};
        for (int i = 0; i < 2; i++) {
            const bool open = isfinite(due.value) && isinf(due.bound);
            ck_assert_msg(open || actuals[i] == (float)due.value ||
                              (isnan(actuals[i]) && isnan(due.value)) ||
                              fabs(actuals[i] - due.value) <= due.bound,
                          "%g %g %g %g gives %g", x[0], x[1], x[2], x[3], actuals[i]);
        }
    }
}
END_TEST

START_TEST(a_product_that_no_order_changes_is_judged) {
    ck_assert_double_infinite(product_of((float[]){INFINITY, 0.3F, 1e-30F}, 3).value);
    ck_assert_double_nan(product_of((float[]){NAN, 1e-30F, 1e-30F, INFINITY}, 4).value);
    ck_assert_double_lt(product_of((float[]){1e30F, 1e30F, 1.25F}, 3).bound, 1e55);
    ck_assert_double_lt(product_of((float[]){0x3p-149F, 1.25F, 0.7F}, 3).bound, 0x4p-149);
}
END_TEST

TCase *bound_tests(void) {
    TCase *tests = tcase_create("bound");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, right_sums_in_any_order_stay_within_bound_and_variance, 0,
                        2 * sizeof lengths / sizeof *lengths);
    tcase_add_test(tests, a_sum_is_exact_only_while_f32_holds_every_partial_sum);
    tcase_add_test(tests, a_long_exact_mean_still_shows_one_lost_term);
    tcase_add_test(tests, a_clamp_narrows_the_bound_and_keeps_nan);
    tcase_add_test(tests, right_products_in_any_order_stay_within_bound);
    tcase_add_test(tests, a_product_that_no_order_changes_is_judged);
    return tests;
}
