#include "opt/elementary.h"
#include "opt/test/suites.h"

/* A prime, so that the samples of f32 have all kinds of low bits. */
#define BIT_STEP 8191
#define MOST_ULPS 1.5

static float first_lane(vf32 values) {
    float lanes[VEC_LANES];
    vf32_store(lanes, values);
    return lanes[0];
}

/* Infinite if only one of the two is NaN or overflows. */
static double ulps_between(float actual, double expected) {
    const float rounded = (float)expected;
    if (!isfinite(rounded) || !isfinite(actual)) {
        return actual == rounded || (isnan(actual) && isnan(rounded)) ? 0 : INFINITY;
    }
    return fabs(actual - expected) / (nextafterf(fabsf(rounded), INFINITY) - fabsf(rounded));
}

START_TEST(exp_log_and_pow_are_accurate_over_all_of_f32) {
    static const float exponents[] = {-3, -0.37F, 0, 1, 2, 2.5F, 41, INFINITY, NAN};
    double worst_exp = 0;
    double worst_log = 0;
    double worst_pow = 0;
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += BIT_STEP) {
        const vf32 lanes = vf32_from_bits(vs32_splat((int32_t)bits));
        const double x = first_lane(lanes);
        const float y = exponents[bits % COUNT_OF(exponents)];
        worst_exp = fmax(worst_exp, ulps_between(first_lane(vf32_exp(lanes)), exp(x)));
        worst_log = fmax(worst_log, ulps_between(first_lane(vf32_log(lanes)), log(x)));
        worst_pow =
            fmax(worst_pow, ulps_between(first_lane(vf32_pow(lanes, vf32_splat(y))), pow(x, y)));
    }
    ck_assert_double_le(worst_exp, MOST_ULPS);
    ck_assert_double_le(worst_log, MOST_ULPS);
    ck_assert_double_le(worst_pow, MOST_ULPS);
}
END_TEST

void elementary_tests(TCase *tests) {
    tcase_add_test(tests, exp_log_and_pow_are_accurate_over_all_of_f32);
}
