/* What cases cannot see: that Attention and fused steps hold no whole intermediate, and that the
 * work of RoiAlign does not grow with a region that leaves the image. */
#include "opt/backend.h"
#include "opt/test/suites.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

static plumb_tensor dense(int rank, const int64_t *shape) {
    plumb_tensor tensor = {.rank = rank, .quantized_axis = -1};
    int64_t stride = sizeof(float);
    for (int axis = rank - 1; axis >= 0; stride *= shape[axis--]) {
        tensor.shape[axis] = shape[axis];
        tensor.strides[axis] = stride;
    }
    return tensor;
}

#define DENSE(...) dense(COUNT_OF(((int64_t[]){__VA_ARGS__})), (int64_t[]){__VA_ARGS__})

/* Runs it too, if there are addresses. Answers the workspace. */
static uint64_t attempt(plumb_problem problem, const plumb_tensor *output,
                        const void *const *inputs, void *results) {
    plumb_padding paddings[4] = {0};
    plumb_plan plan = {.input_padding = paddings + 1, .output_padding = paddings};
    plumb_message message = {0};
    void *state = opt_backend_create();
    problem.size = sizeof problem;
    problem.threads = 1;
    problem.output_count = 1;
    problem.outputs = &output;
    ck_assert_msg(opt_backend_configure(state, &problem, &plan, &message) == PLUMB_OK, "%s",
                  message.text);
    if (inputs) {
        plumb_arguments arguments = {.inputs = inputs, .outputs = &results};
        ck_assert_int_eq(
            posix_memalign(&arguments.workspace, PLUMB_WORKSPACE_ALIGNMENT, plan.workspace_bytes),
            0);
        ck_assert_int_eq(opt_backend_run(state, &arguments, &message), PLUMB_OK);
        free(arguments.workspace);
    }
    opt_backend_destroy(state);
    return plan.workspace_bytes;
}

static uint64_t attention_workspace(int64_t length) {
    const plumb_tensor all = DENSE(1, 4, length, 64);
    const plumb_tensor *inputs[] = {&all, &all, &all};
    return attempt((plumb_problem){.op = "Attention", .input_count = 3, .inputs = inputs}, &all,
                   NULL, NULL);
}

START_TEST(the_workspace_of_attention_stops_growing) {
    ck_assert_uint_eq(attention_workspace(1 << 20), attention_workspace(1 << 10));
    ck_assert_uint_lt(attention_workspace(1 << 20), 1 << 20);
}
END_TEST

/* The keys are 0, so a causal row is the mean of the values so far. The last is NaN, and hidden
 * from all rows but one. */
START_TEST(attention_reaches_past_4_gib_and_leaves_out_hidden_values) {
    enum { LONGEST = 20 };
    static const int64_t lengths[] = {4, LONGEST};
    static const int64_t yes = 1;
    static const float zeros[LONGEST];
    const int64_t length = lengths[_i];
    const plumb_attribute *causal =
        &(plumb_attribute){.name = "is_causal", .count = 1, .ints = &yes};
    const plumb_tensor near = DENSE(1, 1, length, 1);
    plumb_tensor far = near;
    far.strides[2] = (INT64_C(1) << 31) + 64;
    const size_t bytes = (size_t)(length * far.strides[2]);
    char *values = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    ck_assert_ptr_ne(values, MAP_FAILED);
    for (int64_t i = 0; i < length; i++) {
        *(float *)(values + i * far.strides[2]) = i < length - 1 ? (float)(2 * i) : NAN;
    }
    float results[LONGEST];
    const plumb_tensor *inputs[] = {&near, &near, &far};
    attempt((plumb_problem){.op = "Attention",
                            .input_count = 3,
                            .inputs = inputs,
                            .attribute_count = 1,
                            .attributes = &causal},
            &near, (const void *[]){zeros, zeros, values}, results);
    munmap(values, bytes);
    for (int64_t i = 0; i < length - 1; i++) {
        ck_assert_float_eq_tol(results[i], (float)i, 1e-4F);
    }
    ck_assert_float_nan(results[length - 1]);
}
END_TEST

START_TEST(the_usual_chains_keep_no_copy_of_their_result) {
    static const struct {
        const char *name, *last;
        int operands_before;
    } chains[] = {{"MatMul+Add", "Add", 2},
                  {"Swish+Mul", "Mul", 1},
                  {"Add+RMSNormalization", "RMSNormalization", 2}};
    const plumb_tensor all = DENSE(1 << 20, 64);
    const plumb_tensor weights = DENSE(64, 64);
    const plumb_tensor *inputs[] = {&all, _i == 0 ? &weights : &all, &all};
    const plumb_step *step =
        &(plumb_step){sizeof *step, chains[_i].last, chains[_i].operands_before, .input_count = 1};
    const plumb_problem problem = {.op = chains[_i].name,
                                   .input_count = step->first_input + 1,
                                   .inputs = inputs,
                                   .step_count = 1,
                                   .steps = &step};
    ck_assert_uint_lt(attempt(problem, &all, NULL, NULL), 1 << 20);
}
END_TEST

/* The samples fall on whole numbers, of which -1 to 2 count as inside. */
START_TEST(a_vast_region_costs_only_its_samples_inside_the_image) {
    static const float ones[] = {1, 1, 1, 1};
    static const float corners[] = {-1e6F, -1e6F, 1e6F, 1e6F};
    static const int32_t first_image = 0;
    const plumb_tensor image = DENSE(1, 1, 2, 2);
    const plumb_tensor regions = DENSE(1, 4);
    const plumb_tensor bin = DENSE(1, 1, 1, 1);
    plumb_tensor images = DENSE(1);
    images.dtype = PLUMB_S32;
    float mean = 0;
    const plumb_tensor *inputs[] = {&image, &regions, &images};
    attempt((plumb_problem){.op = "RoiAlign", .input_count = 3, .inputs = inputs}, &bin,
            (const void *[]){ones, corners, &first_image}, &mean);
    ck_assert_double_eq_tol(mean * 4e12, 16, 1e-3);
}
END_TEST

void streaming_tests(TCase *tests) {
    tcase_add_test(tests, the_workspace_of_attention_stops_growing);
    tcase_add_loop_test(tests, attention_reaches_past_4_gib_and_leaves_out_hidden_values, 0, 2);
    tcase_add_loop_test(tests, the_usual_chains_keep_no_copy_of_their_result, 0, 3);
    tcase_add_test(tests, a_vast_region_costs_only_its_samples_inside_the_image);
}
