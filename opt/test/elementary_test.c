#include "opt/test/suites.h"
#include "opt/vector/periodic.h"
#include "opt/vector/sigmoids.h"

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

START_TEST(the_faster_curves_keep_their_stated_accuracy) {
    double worst_decay = 0;
    double worst_sigmoid = 0;
    double worst_tanh = 0;
    double worst_share = 0;
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += BIT_STEP) {
        const vf32 lanes = vf32_from_bits(vs32_splat((int32_t)bits));
        const double x = first_lane(lanes);
        if (exp(x) > 2 * FLT_MIN) {
            const double slack = fmax(-x, 0) / 16;
            const float decay = first_lane(vf32_decay(vf32_abs(lanes)));
            const float sigmoid = first_lane(vf32_sigmoid(lanes));
            worst_decay = fmax(worst_decay, x > 0 ? 0 : ulps_between(decay, exp(x)) - slack);
            worst_sigmoid = fmax(worst_sigmoid, ulps_between(sigmoid, 1 / (1 + exp(-x))) - slack);
        }
        worst_tanh = fmax(worst_tanh, ulps_between(first_lane(vf32_tanh(lanes)), tanh(x)));
        const double share = erfc(-x * M_SQRT1_2) / 2;
        if (!(share < 2 * FLT_MIN)) {
            const double ulps = ulps_between(first_lane(vf32_normal_share(lanes)), share);
            worst_share = fmax(worst_share, ulps - (x < 0 ? x * x : 0));
        }
    }
    ck_assert_double_le(worst_decay, 3);
    ck_assert_double_le(worst_sigmoid, 4);
    ck_assert_double_le(worst_tanh, 6);
    ck_assert_double_le(worst_share, 5);
}
END_TEST

START_TEST(sine_cosine_erf_and_softplus_are_accurate_over_all_of_f32) {
    double worst_wave = 0;
    double worst_erf = 0;
    double worst_softplus = 0;
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += BIT_STEP) {
        const vf32 lanes = vf32_from_bits(vs32_splat((int32_t)bits));
        const double x = first_lane(lanes);
        const double softplus = isnan(x) ? x : fmax(x, 0) + log1p(exp(-fabs(x)));
        worst_wave = fmax(worst_wave, ulps_between(first_lane(vf32_sin(lanes)), sin(x)));
        worst_wave = fmax(worst_wave, ulps_between(first_lane(vf32_cos(lanes)), cos(x)));
        worst_erf = fmax(worst_erf, ulps_between(first_lane(vf32_erf(lanes)), erf(x)));
        worst_softplus =
            fmax(worst_softplus, ulps_between(first_lane(vf32_softplus(lanes)), softplus));
    }
    ck_assert_double_le(worst_wave, 2);
    ck_assert_double_le(worst_erf, 3);
    ck_assert_double_le(worst_softplus, 4);
}
END_TEST

/* There, all the leading bits of the reduction cancel. */
START_TEST(sine_and_cosine_are_accurate_beside_their_zeros) {
    double worst =
        ulps_between(first_lane(vf32_cos(vf32_splat(0x1.f37c8ap95F))), cos(0x1.f37c8ap95));
    for (int quarters = 1; quarters < 200000; quarters++) {
        const float x = (float)(quarters * M_PI_2);
        worst = fmax(worst, ulps_between(first_lane(vf32_sin(vf32_splat(x))), sin((double)x)));
        worst = fmax(worst, ulps_between(first_lane(vf32_cos(vf32_splat(x))), cos((double)x)));
    }
    ck_assert_double_le(worst, 2);
}
END_TEST

START_TEST(fmod_is_exact_whatever_the_other_lanes_hold) {
    static const float ends[] = {0, FLT_TRUE_MIN, -FLT_MIN, 3, FLT_MAX, INFINITY, NAN};
    uint32_t bits = 1;
    int wrong = 0;
    for (int round = 0; round < 20000; round++) {
        float operands[2][VEC_LANES];
        float results[VEC_LANES];
        for (int i = 0; i < 2 * VEC_LANES; i++) {
            bits = bits * 1664525 + 1013904223;
            memcpy(&operands[i % 2][i / 2],
                   bits >> 8 & 7 ? (const void *)&bits : &ends[(bits >> 16) % COUNT_OF(ends)],
                   sizeof bits);
        }
        vf32_store(results, vf32_fmod(vf32_load(operands[0]), vf32_load(operands[1])));
        for (int i = 0; i < VEC_LANES; i++) {
            const float expected = fmodf(operands[0][i], operands[1][i]);
            wrong += isnan(expected)
                         ? !isnan(results[i])
                         : results[i] != expected || !signbit(results[i]) != !signbit(expected);
        }
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

START_TEST(the_curves_reach_their_limits) {
    static const float far[] = {100, 1e20F, FLT_MAX, INFINITY};
    const vf32 above = vf32_splat(far[_i]);
    const vf32 below = vf32_neg(above);
    ck_assert(first_lane(vf32_sigmoid(below)) == 0 && first_lane(vf32_sigmoid(above)) == 1);
    ck_assert(first_lane(vf32_tanh(below)) == -1 && first_lane(vf32_tanh(above)) == 1);
    ck_assert(first_lane(vf32_normal_share(below)) == 0);
    ck_assert(first_lane(vf32_normal_share(above)) == 1);
}
END_TEST

void elementary_tests(TCase *tests) {
    tcase_add_test(tests, exp_log_and_pow_are_accurate_over_all_of_f32);
    tcase_add_test(tests, the_faster_curves_keep_their_stated_accuracy);
    tcase_add_test(tests, sine_cosine_erf_and_softplus_are_accurate_over_all_of_f32);
    tcase_add_test(tests, sine_and_cosine_are_accurate_beside_their_zeros);
    tcase_add_test(tests, fmod_is_exact_whatever_the_other_lanes_hold);
    tcase_add_loop_test(tests, the_curves_reach_their_limits, 0, 4);
}
