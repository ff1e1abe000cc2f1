#include <stdlib.h>
#include <string.h>

#include "ref/fused.h"
#include "ref/test/suites.h"

static void set_ints(ref_problem *problem, const char *name, int count, const int64_t *values) {
    ref_attribute *attribute = &problem->attributes[problem->attribute_count++];
    *attribute = (ref_attribute){.spec = ref_attribute_named(problem->op, name), .count = count};
    memcpy(attribute->ints, values, count * sizeof *values);
}

static void free_inputs(ref_problem *problem) {
    for (int i = 0; i < problem->input_count; i++) {
        free(problem->inputs[i].base);
    }
}

/* The whole output in row-major order, computed in blocks of at most `most` elements. */
static double *evaluate(const ref_problem *problem, int output, int64_t most) {
    const ref_box whole = ref_view_box(&problem->outputs[output]);
    const ref_blocks blocks = ref_blocks_of(&whole, most);
    double *values = calloc(ref_box_count(&whole) + 1, sizeof *values);
    ref_result *results = calloc(most, sizeof *results);
    bool ok = true;
    for (int64_t number = 0; number < blocks.count; number++) {
        const ref_box block = ref_block_at(&blocks, number);
        int64_t index[PLUMB_MAX_RANK];
        ok = ref_evaluate_real(problem, &(ref_arithmetic){.output = output}, &block, results) && ok;
        for (bool more = ref_box_first(&block, index); more; more = ref_box_next(&block, index)) {
            values[ref_box_position(&whole, index)] =
                results[ref_box_position(&block, index)].value;
        }
    }
    free(results);
    ck_assert(ok);
    return values;
}

static double inner_product(const ref_problem *problem, const ref_view *other) {
    double *values = evaluate(problem, 0, REF_BLOCK);
    const ref_box whole = ref_view_box(other);
    double sum = 0;
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        sum += values[ref_box_position(&whole, index)] * ref_view_at(other, index);
    }
    free(values);
    return sum;
}

/* <Conv(x, w), y> = <x, ConvTranspose(y, w)>, exactly, on integers. */
START_TEST(conv_transpose_is_the_adjoint_of_conv) {
    uint64_t state = _i;
    const int spatial = _i % 3 + 1;
    const int64_t groups = draw(&state, 1, 3);
    int64_t x_shape[5] = {draw(&state, 1, 2), groups * draw(&state, 1, 2)};
    int64_t w_shape[5] = {groups * draw(&state, 1, 3), x_shape[1] / groups};
    int64_t strides[3];
    int64_t dilations[3];
    int64_t pads[6];
    int64_t left_over[3];
    for (int i = 0; i < spatial; i++) {
        w_shape[2 + i] = draw(&state, 1, 3);
        strides[i] = draw(&state, 1, 3);
        dilations[i] = draw(&state, 1, 2);
        pads[i] = draw(&state, 0, 3);
        pads[spatial + i] = draw(&state, 0, 3);
        const int64_t room = draw(&state, 0, 4);
        x_shape[2 + i] = (w_shape[2 + i] - 1) * dilations[i] + 1 + room;
        left_over[i] = (room + pads[i] + pads[spatial + i]) % strides[i];
    }
    ref_problem pair[2] = {{.op = ref_operator_named("Conv"), .input_count = 2},
                           {.op = ref_operator_named("ConvTranspose"), .input_count = 2}};
    set_ints(&pair[1], "output_padding", spatial, left_over);
    for (int i = 0; i < 2; i++) {
        ref_error error;
        pair[i].inputs[0] = make_tensor(2 + spatial, i ? pair[0].output.shape : x_shape, i, _i + i);
        pair[i].inputs[1] = make_tensor(2 + spatial, w_shape, !i, ~_i);
        set_ints(&pair[i], "group", 1, &groups);
        set_ints(&pair[i], "strides", spatial, strides);
        set_ints(&pair[i], "dilations", spatial, dilations);
        set_ints(&pair[i], "pads", 2 * spatial, pads);
        ck_assert_msg(ref_check(&pair[i], &error), "%s", error.text);
    }
    ck_assert_mem_eq(pair[1].output.shape, x_shape, (2 + spatial) * sizeof *x_shape);
    ck_assert_double_eq(inner_product(&pair[0], &pair[1].inputs[0]),
                        inner_product(&pair[1], &pair[0].inputs[0]));
    free_inputs(&pair[0]);
    free_inputs(&pair[1]);
}
END_TEST

static void draw_attribute(const ref_attribute_spec *spec, uint64_t *state, ref_problem *problem) {
    ref_attribute *attribute = &problem->attributes[problem->attribute_count++];
    const bool list = ref_is_list(spec);
    int words = 0;
    while (spec->words && spec->words[words]) {
        words++;
    }
    *attribute = (ref_attribute){.spec = spec, .count = list ? 1 << draw(state, 0, 3) : 1};
    for (int i = 0; i < attribute->count; i++) {
        attribute->ints[i] = words ? draw(state, 0, words - 1) : draw(state, 0, 3);
        attribute->floats[i] = (double)draw(state, 1, 6) / 2;
    }
}

typedef struct {
    ref_draw draw;
    uint64_t *state;
} small_draw;

static int64_t draw_below(const ref_draw *self, const char *what, int which, int64_t count) {
    (void)what, (void)which;
    return draw(((const small_draw *)self)->state, 0, count - 1);
}

static int64_t draw_extent(const ref_draw *self, const char *what, int which) {
    return 1 + draw_below(self, what, which, 4);
}

/* Whole numbers and codes are 0 or 1, which nearly every index may be. */
static void give_data(ref_problem *problem, int input, uint64_t seed, bool channels_last) {
    static const float scale = 0.5F;
    static const int32_t zero_point = 3;
    ref_view *view = &problem->inputs[input];
    const ref_view real = make_tensor(view->rank, view->shape, channels_last, seed + input);
    *view = real;
    ck_assert_ptr_nonnull(view->base);
    view->dtype = ref_default_dtype(problem, problem->op->inputs[input].typing, PLUMB_F32);
    if (view->dtype == PLUMB_F32) {
        return;
    }
    ref_view_make_dense(view);
    view->base = calloc(ref_view_count(view) + 1, ref_format_of(view->dtype)->bytes);
    const ref_box whole = ref_view_box(view);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        ref_view_store(view, index, 0, 1, &(double){ref_view_at(&real, index) > 0}, 1);
    }
    free(real.base);
    if (ref_format_of(view->dtype)->quantized) {
        view->scale_count = 1;
        view->scales = &scale;
        view->zero_points = &zero_point;
    }
}

/* A guess at a problem for any operator. The oracle's own rules say whether it is one. */
static void draw_problem(const ref_operator *op, uint64_t seed, bool channels_last,
                         ref_problem *problem) {
    uint64_t state = seed;
    const small_draw small = {{draw_below, draw_extent}, &state};
    *problem = (ref_problem){.op = op};
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        if (!(*spec)->fallback.text || draw(&state, 0, 3) == 0) {
            draw_attribute(*spec, &state, problem);
        }
    }
    ref_view first = {.present = true, .rank = (int)draw(&state, 2, 4), .quantized_axis = -1};
    for (int axis = 0; axis < first.rank; axis++) {
        first.shape[axis] = draw(&state, 1, 4);
    }
    for (; problem->input_count < REF_MAX_INPUTS && op->inputs[problem->input_count].name;
         problem->input_count++) {
        problem->inputs[problem->input_count] = first;
    }
    for (int i = 1; i <= REF_MAX_LATER_OUTPUT_SPECS && op->later_outputs[i - 1].name; i++) {
        problem->outputs[i].present = true;
        problem->later_output_count = i;
    }
    ref_error unused;
    if (op->conform && ref_check_attributes(problem, &unused)) {
        op->conform(problem, &small.draw);
    }
    for (int i = 0; i < problem->input_count; i++) {
        if (problem->inputs[i].present &&
            ref_shape_fits(problem->inputs[i].rank, problem->inputs[i].shape)) {
            give_data(problem, i, seed, channels_last);
        }
    }
    for (int i = 0; i <= problem->later_output_count; i++) {
        const ref_typing typing = i ? ref_later_output_spec_of(op, i)->typing : op->output;
        problem->outputs[i].dtype = ref_default_dtype(problem, typing, PLUMB_F32);
        problem->outputs[i].quantized_axis = -1;
    }
}

static int64_t count_differences(const ref_problem *nchw, const ref_problem *nhwc, int64_t most) {
    int64_t differences = 0;
    for (int output = 0; output <= nchw->later_output_count; output++) {
        if (!nchw->outputs[output].present) {
            continue;
        }
        double *expected = evaluate(nchw, output, REF_BLOCK);
        double *actual = evaluate(nhwc, output, most);
        for (int64_t i = 0; i < ref_view_count(&nchw->outputs[output]); i++) {
            /* Only the order of a double-precision sum may differ. */
            differences += !(expected[i] == actual[i] || (isnan(expected[i]) && isnan(actual[i])) ||
                             fabs(expected[i] - actual[i]) <= 1e-12 * (1 + fabs(expected[i])));
        }
        free(expected);
        free(actual);
    }
    return differences;
}

static const char *const fusions[] = {"Conv+Add+Relu", "MatMul+Softmax+Mul",
                                      "Add+GroupNormalization",
                                      "Softmax+LayerNormalization+LpNormalization"};
#define FUSION_COUNT ((int)(sizeof fusions / sizeof *fusions))

START_TEST(neither_layout_nor_blocks_change_a_logical_result) {
    static ref_problem nchw;
    static ref_problem nhwc;
    const ref_operator *op =
        _i < REF_OPERATOR_COUNT
            ? ref_operators[_i]
            : ref_fused_named(fusions[_i - REF_OPERATOR_COUNT], ref_operator_named);
    int tried = 0;
    for (uint64_t seed = 0; tried < 12 && seed < 100000; seed++) {
        ref_error error;
        draw_problem(op, seed, false, &nchw);
        if (ref_check(&nchw, &error)) {
            draw_problem(op, seed, true, &nhwc);
            ck_assert(ref_check(&nhwc, &error));
            ck_assert_msg(count_differences(&nchw, &nhwc, 1 + (int64_t)seed % 13) == 0,
                          "%s differs at seed %d", op->name, (int)seed);
            free_inputs(&nhwc);
            tried++;
        }
        free_inputs(&nchw);
    }
    ck_assert_msg(tried == 12, "found only %d problems for %s", tried, op->name);
}
END_TEST

TCase *property_tests(void) {
    TCase *tests = tcase_create("property");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, conv_transpose_is_the_adjoint_of_conv, 0, 90);
    tcase_add_loop_test(tests, neither_layout_nor_blocks_change_a_logical_result, 0,
                        REF_OPERATOR_COUNT + FUSION_COUNT);
    return tests;
}
