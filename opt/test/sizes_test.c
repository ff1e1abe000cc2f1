#include "opt/core/box.h"
#include "opt/test/suites.h"

START_TEST(overflow_passes_through_a_formula) {
    const int64_t big = INT64_C(1) << 32;
    ck_assert_int_eq(opt_size_mul(big, 3), 3 * big);
    ck_assert_int_eq(opt_size_mul(big, big), OPT_OVERFLOW);
    ck_assert_int_eq(opt_size_add(INT64_MAX, 1), OPT_OVERFLOW);
    ck_assert_int_eq(opt_size_round_up(INT64_MAX, 64), OPT_OVERFLOW);
    ck_assert_int_eq(opt_size_add(opt_size_round_up(OPT_OVERFLOW, 64), 5), OPT_OVERFLOW);
}
END_TEST

START_TEST(division_rounds_the_same_way_below_zero) {
    ck_assert_int_eq(opt_floor_div(-7, 2), -4);
    ck_assert_int_eq(opt_floor_div(7, 2), 3);
    ck_assert_int_eq(opt_ceil_div(-7, 2), -3);
    ck_assert_int_eq(opt_ceil_div(7, 2), 4);
}
END_TEST

START_TEST(a_tensor_whose_offsets_overflow_is_refused) {
    const plumb_tensor tensor = {.rank = 2, .shape = {5, 1}, .strides = {INT64_MAX / 4 + 1, 4}};
    opt_arena arena = {0};
    opt_tensor copy;
    plumb_message message;
    ck_assert_int_eq(opt_tensor_copy(&copy, &tensor, &arena, &message), PLUMB_UNSUPPORTED);
    ck_assert_ptr_null(opt_arena_allocate(&arena, INT64_MAX / 2, sizeof(float)));
}
END_TEST

START_TEST(a_region_is_clamped_on_both_sides) {
    const opt_tensor tensor = {.rank = 4, .shape = {5, 5, 5, 5}};
    const plumb_region region = {.start = {-2, 3, 1, 7}, .shape = {4, INT64_MAX, 2, 1}};
    const opt_range clamped[] = {{0, 2}, {3, 5}, {1, 3}, {5, 5}};
    const opt_box box = opt_box_clamp(&region, &tensor);
    ck_assert_mem_eq(box.axes, clamped, sizeof clamped);
    ck_assert(opt_box_is_empty(&box));
}
END_TEST

void sizes_tests(TCase *tests) {
    tcase_add_test(tests, overflow_passes_through_a_formula);
    tcase_add_test(tests, division_rounds_the_same_way_below_zero);
    tcase_add_test(tests, a_tensor_whose_offsets_overflow_is_refused);
    tcase_add_test(tests, a_region_is_clamped_on_both_sides);
}
