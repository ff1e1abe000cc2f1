#include <stdlib.h>

#include "ref/test/suites.h"

START_TEST(lines_of_blocks_cover_a_tensor_once) {
    uint64_t state = _i;
    int64_t shape[PLUMB_MAX_RANK] = {0};
    const int rank = (int)draw(&state, 0, 5);
    for (int axis = 0; axis < rank; axis++) {
        shape[axis] = axis == _i % 7 ? draw(&state, 0, 2 * REF_LINE + 1) : draw(&state, 1, 3);
    }
    const ref_view view = make_tensor(rank, shape, _i % 2, 0);
    const ref_box whole = ref_view_box(&view);
    const int64_t most = draw(&state, 1, 2000);
    const ref_blocks blocks = ref_blocks_of(&whole, most);
    char *visits = calloc(ref_box_count(&whole) + 1, 1);
    int64_t largest = 0;
    for (int64_t number = 0; number < blocks.count; number++) {
        const ref_box block = ref_block_at(&blocks, number);
        largest = ref_max(largest, ref_box_count(&block));
        for (ref_lines line = ref_lines_of(&view, &block); line.count > 0; ref_lines_next(&line)) {
            for (int64_t i = 0; i < line.count; i++) {
                visits[ref_box_position(&whole, line.index) +
                       i * ref_box_step(&whole, line.axis)]++;
            }
        }
    }
    int64_t once = 0;
    for (int64_t i = 0; i < ref_box_count(&whole); i++) {
        once += visits[i] == 1;
    }
    free(visits);
    free(view.base);
    ck_assert_int_eq(once, ref_box_count(&whole));
    ck_assert_int_le(largest, most);
}
END_TEST

START_TEST(a_view_dequantizes_each_channel_with_its_own_scale) {
    int8_t codes[] = {1, 2, 3, 4};
    ref_view view = {.base = (char *)codes,
                     .dtype = PLUMB_QS8,
                     .rank = 2,
                     .shape = {2, 2},
                     .scale_count = 2,
                     .scales = (const float[]){0.5F, 10},
                     .zero_points = (const int32_t[]){0, 1},
                     .quantized_axis = 1};
    ref_view_make_dense(&view);
    const ref_box whole = ref_view_box(&view);
    double values[4];
    ref_view_read(&view, &whole, values);
    ck_assert_mem_eq(values, ((const double[]){0.5, 10, 1.5, 30}), sizeof values);
}
END_TEST

START_TEST(a_region_is_cut_to_the_box) {
    const ref_box box = {.rank = 3, .shape = {4, 4, 4}};
    const ref_box cut = ref_box_cut(&box, &(plumb_region){{-2, 3, 1}, {3, 9, 2}});
    ck_assert_mem_eq(cut.start, ((const int64_t[]){0, 3, 1}), 3 * sizeof(int64_t));
    ck_assert_mem_eq(cut.shape, ((const int64_t[]){1, 1, 2}), 3 * sizeof(int64_t));
    const ref_box missed = ref_box_cut(&box, &(plumb_region){{0, 4, 0}, {4, 4, 4}});
    ck_assert_int_eq(ref_box_count(&missed), 0);
}
END_TEST

START_TEST(a_shape_that_overflows_does_not_fit) {
    ck_assert(ref_shape_fits(2, (const int64_t[]){1 << 24, 1 << 24}));
    ck_assert(!ref_shape_fits(2, (const int64_t[]){INT64_C(1) << 32, INT64_C(1) << 32}));
    ck_assert(!ref_shape_fits(3, (const int64_t[]){0, INT64_MAX, 2}));
    ck_assert(!ref_shape_fits(1, (const int64_t[]){-1}));
}
END_TEST

TCase *view_tests(void) {
    TCase *tests = tcase_create("view");
    tcase_add_loop_test(tests, lines_of_blocks_cover_a_tensor_once, 0, 60);
    tcase_add_test(tests, a_view_dequantizes_each_channel_with_its_own_scale);
    tcase_add_test(tests, a_region_is_cut_to_the_box);
    tcase_add_test(tests, a_shape_that_overflows_does_not_fit);
    return tests;
}
