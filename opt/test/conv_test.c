/* What cases cannot see: the plan that Conv states, and the status of each refusal. */
#include "opt/backend.h"
#include "opt/test/suites.h"
#include "opt/vector/vector.h"

#include <stdlib.h>

/* A 3x3 convolution with pads of 1, on dense f32 tensors. */
typedef struct {
    plumb_tensor x, w, y;
    plumb_attribute pads, group;
    int threads;
} conv_problem;

typedef struct {
    plumb_status status;
    plumb_message message;
    uint64_t workspace_bytes;
    plumb_padding input_padding[2], output_padding;
} answer;

static plumb_tensor dense(int64_t n, int64_t c, int64_t h, int64_t w) {
    const int64_t size = sizeof(float);
    return (plumb_tensor){.rank = 4,
                          .shape = {n, c, h, w},
                          .strides = {c * h * w * size, h * w * size, w * size, size},
                          .quantized_axis = -1};
}

static conv_problem problem_of(int64_t channels, int64_t side, const int64_t *groups) {
    static const int64_t pads[] = {1, 1, 1, 1};
    return (conv_problem){
        .x = dense(1, channels, side, side),
        .w = dense(channels, channels / *groups, 3, 3),
        .y = dense(1, channels, side, side),
        .pads = {.name = "pads", .count = 4, .ints = pads},
        .group = {.name = "group", .count = 1, .ints = groups},
        .threads = 1,
    };
}

static answer configure(void *state, const conv_problem *conv) {
    const plumb_problem problem = {
        .op = "Conv",
        .input_count = 2,
        .output_count = 1,
        .attribute_count = 2,
        .threads = conv->threads,
        .inputs = (const plumb_tensor *[]){&conv->x, &conv->w},
        .outputs = (const plumb_tensor *[]){&conv->y},
        .attributes = (const plumb_attribute *[]){&conv->pads, &conv->group},
    };
    answer result = {0};
    plumb_plan plan = {.input_padding = result.input_padding,
                       .output_padding = &result.output_padding};
    result.status = opt_backend_configure(state, &problem, &plan, &result.message);
    result.workspace_bytes = plan.workspace_bytes;
    return result;
}

static answer configure_once(const conv_problem *conv) {
    void *state = opt_backend_create();
    const answer result = configure(state, conv);
    opt_backend_destroy(state);
    return result;
}

static const int64_t one_group = 1;

START_TEST(the_workspace_does_not_grow_with_the_tensors) {
    conv_problem conv = problem_of(4096, 65536, &one_group);
    conv.threads = 19;
    const answer result = configure_once(&conv);
    ck_assert_int_eq(result.status, PLUMB_OK);
    ck_assert_uint_le(result.workspace_bytes, UINT64_C(19) << 20);
}
END_TEST

START_TEST(a_wrong_output_shape_is_invalid) {
    conv_problem conv = problem_of(2, 5, &one_group);
    conv.y.shape[_i]--;
    ck_assert_int_eq(configure_once(&conv).status, PLUMB_INVALID);
}
END_TEST

START_TEST(an_unknown_attribute_is_refused_by_name) {
    conv_problem conv = problem_of(2, 5, &one_group);
    conv.group.name = "output_padding";
    const answer result = configure_once(&conv);
    ck_assert_int_eq(result.status, PLUMB_UNSUPPORTED);
    ck_assert_ptr_nonnull(strstr(result.message.text, "output_padding"));
}
END_TEST

START_TEST(depthwise_asks_for_a_border_only_if_it_can_have_all_of_it) {
    const int64_t groups = 2;
    const plumb_padding around = {.left = 1, .right = VEC_LANES, .top = 1, .bottom = 1};
    const plumb_padding beside = {.right = VEC_LANES - 1};
    const plumb_padding none = {0};
    conv_problem conv = problem_of(groups, VEC_LANES + 1, &groups);
    conv.x.flags = conv.y.flags = PLUMB_TENSOR_RESIZABLE;
    answer result = configure_once(&conv);
    ck_assert_mem_eq(&result.input_padding[0], &around, sizeof around);
    ck_assert_mem_eq(&result.output_padding, &beside, sizeof beside);

    conv.y.flags = 0;
    result = configure_once(&conv);
    ck_assert_int_eq(result.status, PLUMB_OK);
    ck_assert_mem_eq(&result.input_padding[0], &none, sizeof none);
    ck_assert_mem_eq(&result.output_padding, &none, sizeof none);
}
END_TEST

START_TEST(a_refused_configure_leaves_the_last_in_force) {
    const float x[] = {1, 2, 3, 4};
    const float w[] = {0, 0, 0, 0, 1, 10, 0, 0, 0};
    const float expected[] = {21, 2, 43, 4};
    float y[4];
    void *state = opt_backend_create();
    conv_problem conv = problem_of(1, 2, &one_group);
    answer result = configure(state, &conv);
    conv.x = dense(1, 1, 7, 7);
    ck_assert_int_eq(configure(state, &conv).status, PLUMB_INVALID);

    const plumb_arguments arguments = {
        .inputs = (const void *[]){x, w},
        .outputs = (void *[]){y},
        .workspace = aligned_alloc(PLUMB_WORKSPACE_ALIGNMENT, result.workspace_bytes),
    };
    result.status = opt_backend_run(state, &arguments, &result.message);
    free(arguments.workspace);
    opt_backend_destroy(state);
    ck_assert_int_eq(result.status, PLUMB_OK);
    ck_assert_mem_eq(y, expected, sizeof y);
}
END_TEST

void conv_tests(TCase *tests) {
    tcase_add_test(tests, the_workspace_does_not_grow_with_the_tensors);
    tcase_add_loop_test(tests, a_wrong_output_shape_is_invalid, 0, 4);
    tcase_add_test(tests, an_unknown_attribute_is_refused_by_name);
    tcase_add_test(tests, depthwise_asks_for_a_border_only_if_it_can_have_all_of_it);
    tcase_add_test(tests, a_refused_configure_leaves_the_last_in_force);
}
