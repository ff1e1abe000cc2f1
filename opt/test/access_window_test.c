#include "opt/core/access_window.h"
#include "opt/test/suites.h"

/* Planes of 5 rows by 7 columns, and a rectangle that reaches out differently on each side. */
static const opt_tensor planes = {.rank = 4, .shape = {1, 3, 5, 7}};
static const opt_rectangle touched = {.x = {-1, 9}, .y = {-3, 9}};
static const plumb_padding need = {.left = 1, .right = 2, .top = 3, .bottom = 4};

START_TEST(a_resizable_tensor_grows_on_each_side) {
    opt_tensor tensor = planes;
    tensor.resizable = true;
    const opt_access access = opt_access_negotiate(&tensor, touched);
    ck_assert_mem_eq(&access.window, &touched, sizeof touched);
    ck_assert_mem_eq(&access.padding, &need, sizeof need);
}
END_TEST

START_TEST(an_exact_border_is_enough) {
    opt_tensor tensor = planes;
    tensor.padding = need;
    const opt_access access = opt_access_negotiate(&tensor, touched);
    ck_assert_mem_eq(&access.window, &touched, sizeof touched);
}
END_TEST

START_TEST(one_element_short_empties_the_window) {
    opt_tensor tensor = planes;
    tensor.padding = need;
    int64_t *sides[] = {&tensor.padding.left, &tensor.padding.right, &tensor.padding.top,
                        &tensor.padding.bottom};
    --*sides[_i];
    const opt_access access = opt_access_negotiate(&tensor, touched);
    const plumb_padding none = {0};
    ck_assert(opt_rectangle_is_empty(access.window));
    ck_assert_mem_eq(&access.padding, &none, sizeof none);
}
END_TEST

START_TEST(the_valid_region_is_the_rectangle_cut_to_the_tensor) {
    opt_tensor tensor = planes;
    tensor.resizable = true;
    const opt_access access = opt_access_negotiate(&tensor, (opt_rectangle){{2, 9}, {-1, 4}});
    const opt_rectangle valid = {{2, 7}, {0, 4}};
    ck_assert_mem_eq(&access.valid, &valid, sizeof valid);
    ck_assert_int_eq(opt_range_length(access.valid.x), 5);
}
END_TEST

START_TEST(channels_last_planes_are_width_by_channels) {
    opt_tensor tensor = planes;
    tensor.layout = PLUMB_NHWC;
    tensor.resizable = true;
    const opt_access access = opt_access_negotiate(&tensor, touched);
    ck_assert_int_eq(access.padding.right, 6);
    ck_assert_int_eq(access.padding.bottom, 2);
}
END_TEST

void access_window_tests(TCase *tests) {
    tcase_add_test(tests, a_resizable_tensor_grows_on_each_side);
    tcase_add_test(tests, an_exact_border_is_enough);
    tcase_add_loop_test(tests, one_element_short_empties_the_window, 0, 4);
    tcase_add_test(tests, the_valid_region_is_the_rectangle_cut_to_the_tensor);
    tcase_add_test(tests, channels_last_planes_are_width_by_channels);
}
