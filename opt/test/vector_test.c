#include "opt/test/suites.h"
#include "opt/vector.h"

#include <math.h>

START_TEST(min_and_max_keep_a_nan_from_any_lane) {
    float values[VEC_LANES] = {0};
    values[_i] = NAN;
    const vf32 with_nan = vf32_load(values);
    const vf32 one = vf32_splat(1);
    ck_assert_float_nan(vf32_reduce_max(vf32_max(with_nan, one)));
    ck_assert_float_nan(vf32_reduce_max(vf32_max(one, with_nan)));
    ck_assert_float_nan(vf32_reduce_min(vf32_min(with_nan, one)));
    ck_assert_float_nan(vf32_reduce_min(vf32_min(one, with_nan)));
}
END_TEST

START_TEST(negative_zero_is_the_smaller) {
    const vf32 zeros[] = {vf32_zero(), vf32_splat(-0.0F)};
    ck_assert(signbit(vf32_reduce_min(vf32_min(zeros[_i], zeros[1 - _i]))));
    ck_assert(!signbit(vf32_reduce_max(vf32_max(zeros[_i], zeros[1 - _i]))));
}
END_TEST

START_TEST(reductions_see_every_lane) {
    const vs32 numbers = vs32_lane_numbers();
    const int sum = VEC_LANES * (VEC_LANES - 1) / 2;
    ck_assert_int_eq(vs32_reduce_add(numbers), sum);
    ck_assert_int_eq(vs32_reduce_max(numbers), VEC_LANES - 1);
    ck_assert_int_eq(vs32_reduce_min(vs32_sub(vs32_zero(), numbers)), 1 - VEC_LANES);
    ck_assert_float_eq(vf32_reduce_add(vf32_from_s32(numbers)), (float)sum);
}
END_TEST

void vector_tests(TCase *tests) {
    tcase_add_loop_test(tests, min_and_max_keep_a_nan_from_any_lane, 0, VEC_LANES);
    tcase_add_loop_test(tests, negative_zero_is_the_smaller, 0, 2);
    tcase_add_test(tests, reductions_see_every_lane);
}
