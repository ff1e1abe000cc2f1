#include <string.h>

#include "harness/data/source.h"
#include "harness/test/suites.h"

#define COUNT 256

static const source bytes = {.dtype = PLUMB_QS8, .key = 7, .steps = {-128, 127, 0}, .step = 1};

START_TEST(data_does_not_repeat_at_2_to_the_31_or_32) {
    int8_t near[COUNT];
    int8_t far[COUNT];
    source_write(&bytes, 0, 1, COUNT, near);
    source_write(&bytes, INT64_C(1) << _i, 1, COUNT, far);
    int same = 0;
    for (int i = 0; i < COUNT; i++) {
        same += near[i] == far[i];
    }
    ck_assert_int_lt(same, 8);
}
END_TEST

START_TEST(an_element_depends_on_its_index_alone) {
    int8_t row[COUNT];
    int8_t column[COUNT / 4];
    source_write(&bytes, 1000, 1, COUNT, row);
    source_write(&bytes, 1001, 4, COUNT / 4, column);
    for (int i = 0; i < COUNT / 4; i++) {
        ck_assert_int_eq(column[i], row[1 + 4 * i]);
    }
}
END_TEST

START_TEST(draws_cover_the_steps_and_skip_the_hole) {
    const source holed = {.dtype = PLUMB_QS8, .steps = {-3, 4, 2}, .step = 1, .offset = 3};
    int8_t codes[COUNT];
    char seen[] = "........";
    source_write(&holed, 0, 1, COUNT, codes);
    for (int i = 0; i < COUNT; i++) {
        ck_assert(codes[i] >= 0 && codes[i] < 8);
        seen[codes[i]] = 'x';
    }
    ck_assert_str_eq(seen, "xx...xxx");
}
END_TEST

TCase *source_tests(void) {
    TCase *tests = tcase_create("source");
    tcase_add_loop_test(tests, data_does_not_repeat_at_2_to_the_31_or_32, 29, 34);
    tcase_add_test(tests, an_element_depends_on_its_index_alone);
    tcase_add_test(tests, draws_cover_the_steps_and_skip_the_hole);
    return tests;
}
