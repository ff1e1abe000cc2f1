#include "opt/test/suites.h"
#include "opt/vector/vector.h"

#include <math.h>

static float lane_of(vf32 vector, int lane) {
    float lanes[VEC_LANES];
    vf32_store(lanes, vector);
    return lanes[lane];
}

START_TEST(extremes_keep_a_nan_from_any_operand) {
    float values[VEC_LANES] = {0};
    values[_i] = NAN;
    const vf32 with_nan = vf32_load(values);
    const vf32 one = vf32_splat(1);
    const vf32 results[] = {vf32_max(with_nan, one),          vf32_max(one, with_nan),
                            vf32_min(with_nan, one),          vf32_min(one, with_nan),
                            vf32_larger(with_nan, one),       vf32_larger(one, with_nan),
                            vf32_largest(with_nan, one, one), vf32_largest(one, with_nan, one),
                            vf32_largest(one, one, with_nan)};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        ck_assert_float_nan(lane_of(results[i], _i));
    }
}
END_TEST

START_TEST(negative_zero_is_the_smaller) {
    const vf32 zeros[] = {vf32_zero(), vf32_splat(-0.0F)};
    ck_assert(signbit(lane_of(vf32_min(zeros[_i], zeros[1 - _i]), 0)));
    ck_assert(!signbit(lane_of(vf32_max(zeros[_i], zeros[1 - _i]), 0)));
}
END_TEST

START_TEST(reductions_see_every_lane) {
    const vs32 numbers = vs32_lane_numbers();
    const int sum = VEC_LANES * (VEC_LANES - 1) / 2;
    ck_assert_int_eq(vs32_reduce_add(numbers), sum);
    ck_assert_int_eq(vs32_reduce_max(numbers), VEC_LANES - 1);
    ck_assert_int_eq(vs32_reduce_min(vs32_sub(vs32_zero(), numbers)), 1 - VEC_LANES);
}
END_TEST

void vector_tests(TCase *tests) {
    tcase_add_loop_test(tests, extremes_keep_a_nan_from_any_operand, 0, VEC_LANES);
    tcase_add_loop_test(tests, negative_zero_is_the_smaller, 0, 2);
    tcase_add_test(tests, reductions_see_every_lane);
}
