#include "opt/core/schedule.h"
#include "opt/core/walk.h"
#include "opt/test/suites.h"

enum { PLANES = 3, ROWS = 5, COLUMNS = 300, ELEMENTS = PLANES * ROWS * COLUMNS };

static const opt_tensor dense = {.dtype = PLUMB_QU8,
                                 .rank = 3,
                                 .shape = {PLANES, ROWS, COLUMNS},
                                 .strides = {(int64_t)ROWS * COLUMNS, COLUMNS, 1},
                                 .quantized_axis = -1};

START_TEST(dense_axes_fuse_unless_told_not_to) {
    const opt_box whole = opt_box_clamp(NULL, &dense);
    const opt_walk fused = opt_walk_plan(&whole, (opt_walk_rules){&dense, 1, 0, OPT_STEP});
    const opt_walk by_planes =
        opt_walk_plan(&whole, (opt_walk_rules){&dense, 1, OPT_AXIS_BIT(0), OPT_STEP});
    ck_assert_int_eq(opt_walk_row_length(&fused), ELEMENTS);
    ck_assert_int_eq(opt_walk_row_length(&by_planes), ELEMENTS / PLANES);
}
END_TEST

START_TEST(the_shares_visit_each_element_of_a_box_once) {
    const int threads = _i;
    const opt_box box = {3, {{1, PLANES}, {1, ROWS - 1}, {0, COLUMNS}}};
    const opt_walk walk = opt_walk_plan(&box, (opt_walk_rules){&dense, 1, 0, OPT_STEP});
    int visits[ELEMENTS] = {0};
    for (int share = 0; share < threads; share++) {
        for (opt_line line = opt_walk_first(&walk, opt_split(walk.steps, threads, share));
             line.count > 0; opt_walk_next(&walk, &line)) {
            ck_assert_int_le(line.count, OPT_LINE);
            for (int64_t i = 0; i < line.count; i++) {
                visits[opt_tensor_offset(&dense, line.index) + i]++;
            }
        }
    }
    int wrong = 0;
    for (int i = 0; i < ELEMENTS; i++) {
        const int row = i / COLUMNS % ROWS;
        wrong += visits[i] != (i >= ROWS * COLUMNS && row >= 1 && row < ROWS - 1);
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

START_TEST(sheets_visit_each_element_of_a_box_once) {
    const int threads = _i;
    const opt_box box = {3, {{0, PLANES}, {1, ROWS}, {0, COLUMNS - 1}}};
    opt_walk walk = opt_walk_plan(&box, (opt_walk_rules){&dense, 1, 0, OPT_STEP});
    opt_walk_lift_limits(&walk);
    int visits[ELEMENTS] = {0};
    int sheets = 0;
    for (int share = 0; share < threads; share++) {
        for (opt_line line = opt_walk_first(&walk, opt_split(walk.steps, threads, share));
             line.count > 0; opt_walk_next(&walk, &line), sheets++) {
            for (int64_t i = 0; i < line.rows * line.count; i++) {
                visits[opt_tensor_offset(&dense, line.index) + i / line.count * COLUMNS +
                       i % line.count]++;
            }
        }
    }
    int wrong = 0;
    for (int i = 0; i < ELEMENTS; i++) {
        wrong += visits[i] != (i / COLUMNS % ROWS >= 1 && i % COLUMNS < COLUMNS - 1);
    }
    ck_assert_int_eq(wrong, 0);
    /* A cut between two shares makes at most three more pieces of a plane. */
    ck_assert_int_le(sheets, PLANES + 3 * (threads - 1));
}
END_TEST

START_TEST(a_share_can_start_past_32_bits) {
    const int64_t extent = INT64_C(3) << 32;
    const opt_tensor huge = {.rank = 1, .shape = {extent}, .strides = {1}, .quantized_axis = -1};
    const opt_box whole = opt_box_clamp(NULL, &huge);
    const opt_walk walk = opt_walk_plan(&whole, (opt_walk_rules){&huge, 1, 0, OPT_STEP});
    ck_assert_int_eq(opt_walk_first(&walk, opt_split(walk.steps, 3, 2)).index[0], extent / 3 * 2);
}
END_TEST

void walk_tests(TCase *tests) {
    tcase_add_test(tests, dense_axes_fuse_unless_told_not_to);
    tcase_add_loop_test(tests, the_shares_visit_each_element_of_a_box_once, 1, 20);
    tcase_add_loop_test(tests, sheets_visit_each_element_of_a_box_once, 1, 20);
    tcase_add_test(tests, a_share_can_start_past_32_bits);
}
