#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/matrix.h"
#include "harness/casefile/suite.h"
#include "harness/problem/validate.h"
#include "harness/test/read_back.h"
#include "harness/test/suites.h"

#define PROBLEMS_A_CASE 5

static problem_spec product(plumb_dtype dtype, int64_t depth) {
    problem_spec problem = {.oracle = {.op = find_operator("MatMul"), .input_count = 2},
                            .fill.kind = FILL_RANDOM};
    problem_reset_tensor(&problem, 0, dtype);
    problem_reset_tensor(&problem, 1, dtype);
    problem_reset_tensor(&problem, OUTPUT_SLOT, dtype);
    problem_set_input_shape(&problem, 0, &(ref_box){.rank = 2, .shape = {2, 3}});
    problem_set_input_shape(&problem, 1, &(ref_box){.rank = 2, .shape = {depth, 5}});
    return problem;
}

static const variant_spec plain = {.memory.kind = MEMORY_DENSE, .threads = 1};

START_TEST(a_problem_that_is_built_by_hand_gets_its_output) {
    problem_spec problem = product(PLUMB_F16, 3);
    ref_error error;
    ck_assert(validate_problem(&problem, &error) && validate_variant(&problem, &plain, &error));
    ck_assert(!problem.forbidden);
    ck_assert_int_eq(problem.oracle.output.rank, 2);
    ck_assert_int_eq(problem.oracle.output.shape[0], 2);
    ck_assert_int_eq(problem.oracle.output.shape[1], 5);
}
END_TEST

START_TEST(one_that_its_operator_forbids_is_marked) {
    problem_spec problem = product(PLUMB_F32, 4);
    ref_error error;
    ck_assert(validate_problem(&problem, &error) && problem.forbidden);
    ck_assert_int_gt(problem.oracle.output.rank, 0);
}
END_TEST

START_TEST(a_malformed_problem_names_its_fault) {
    static double six[] = {1, 2, 3, 4, 5, 300};
    static const struct {
        const char *key;
        plumb_dtype dtype;
        int axis;
        tensor_spec first;
    } faults[] = {
        {"data", PLUMB_F32, -1, {.data = six, .data_count = 5}},
        {"data", PLUMB_QU8, -1, {.data = six, .data_count = 6}},
        {"inputs", PLUMB_F32, -1, {.scales = six, .scale_count = 1}},
        {"scale", PLUMB_QS8, 0, {.scales = six, .scale_count = 3}},
        {"axis", PLUMB_QS8, 2, {0}},
        {"zero_point", PLUMB_QS8, -1, {.zero_points = six + 5, .zero_point_count = 1}},
        {"fill", PLUMB_F16, -1, {.has_fill = true, .fill = {FILL_RANGE, 0, 1e6}}},
        {"memory", PLUMB_F32, -1, {.has_memory = true, .memory.border.left = -1}},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        problem_spec problem = product(faults[i].dtype, 3);
        problem.tensors[0] = faults[i].first;
        problem.oracle.inputs[0].quantized_axis = faults[i].axis;
        ref_error error;
        ck_assert(!validate_problem(&problem, &error));
        ck_assert_str_eq(error.key, faults[i].key);
    }
}
END_TEST

START_TEST(a_malformed_variant_names_its_fault) {
    static const struct {
        const char *key;
        variant_spec variant;
    } faults[] = {
        {"threads", {.threads = 0}},
        {"timeout", {.threads = 1, .timeout = MAX_TIMEOUT + 1}},
        {"memory", {.threads = 1, .memory.border.top = MAX_BORDER + 1}},
        {"region", {.threads = 1, .has_region = true, .region.shape = {1, -1}}},
        {"lifecycle", {.threads = 1, .lifecycle = LIFECYCLE_INPLACE}},
    };
    problem_spec problem = product(PLUMB_F32, 3);
    ref_error error;
    ck_assert(validate_problem(&problem, &error));
    for (int i = 0; i < COUNT_OF(faults); i++) {
        ck_assert(!validate_variant(&problem, &faults[i].variant, &error));
        ck_assert_str_eq(error.key, faults[i].key);
    }
}
END_TEST

/* `shrink` tries typed values, and prints a case that must fail as they did. */
START_TEST(stock_variants_are_valid_and_read_back_as_they_were_written) {
    suite all;
    diagnostics log = {.out = stderr};
    ck_assert(
        suite_load(&all, &(word_list){1, (const char *[]){"cases"}}, &(selection){0}, stderr));
    int tried = 0;
    for (const case_spec *spec = all.cases; spec < all.cases + all.case_count; spec++) {
        matrix_cursor *cursor = matrix_open(spec, &log);
        for (int64_t i = 0; i < spec->problem_count;
             i += spec->problem_count / PROBLEMS_A_CASE + 1) {
            matrix_seek(cursor, i);
            if (matrix_next(cursor)) {
                problem_spec copy = problem_copy(&cursor->problem);
                ref_error error;
                ck_assert_msg(validate_problem(&copy, &error) &&
                                  validate_variant(&copy, &cursor->variant, &error),
                              "%s: %s", cursor->id, error.text);
                assert_read_back(&copy, &cursor->variant);
                problem_spec_free(&copy);
                tried++;
            }
        }
        matrix_close(cursor);
    }
    ck_assert_int_gt(tried, all.case_count);
    suite_free(&all);
}
END_TEST

START_TEST(scales_and_ranges_keep_all_their_digits) {
    double scale = (double)0.1F;
    problem_spec problem = product(PLUMB_QS8, 3);
    problem.fill = (fill_spec){FILL_RANGE, -scale, scale};
    problem.tensors[0] = (tensor_spec){.scales = &scale, .scale_count = 1};
    ref_error error;
    ck_assert(validate_problem(&problem, &error));
    assert_read_back(&problem, &plain);
}
END_TEST

TCase *problem_tests(void) {
    TCase *tests = tcase_create("problem");
    tcase_set_timeout(tests, 300);
    tcase_add_test(tests, a_problem_that_is_built_by_hand_gets_its_output);
    tcase_add_test(tests, one_that_its_operator_forbids_is_marked);
    tcase_add_test(tests, a_malformed_problem_names_its_fault);
    tcase_add_test(tests, a_malformed_variant_names_its_fault);
    tcase_add_test(tests, stock_variants_are_valid_and_read_back_as_they_were_written);
    tcase_add_test(tests, scales_and_ranges_keep_all_their_digits);
    return tests;
}
