/* What `explore` draws. */
#include "harness/explore/sequence.h"
#include "harness/problem/validate.h"
#include "harness/test/read_back.h"
#include "harness/test/suites.h"

typedef bool draw_test(const problem_spec *problem, const variant_spec *variant);

/* How many of so many draws meet the test. With `leans`, the sequence is told of those. */
static int count_draws(const char *op, int draws, draw_test *meets, bool leans) {
    draw_sequence *sequence = allocate(1, sizeof *sequence);
    sequence->op = find_operator(op);
    int count = 0;
    for (int i = 0; i < draws; i++) {
        problem_spec problem;
        variant_spec variant;
        const draw_recipe recipe = sequence_next(sequence, &problem, &variant);
        if (meets(&problem, &variant)) {
            count++;
            if (leans) {
                sequence_note_pass(sequence, &recipe, 0, "");
            }
        }
        problem_spec_free(&problem);
    }
    free(sequence);
    return count;
}

static bool is_valid_and_reads_back(const problem_spec *problem, const variant_spec *variant) {
    ref_error error;
    assert_read_back(problem, variant);
    return !problem->forbidden && validate_variant(problem, variant, &error);
}

START_TEST(each_draw_is_valid_and_can_be_written_as_a_case) {
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        ck_assert_int_eq(count_draws((*op)->name, 40, is_valid_and_reads_back, false), 40);
    }
    ck_assert_int_eq(
        count_draws("Gemm+Add+Clip+LayerNormalization", 200, is_valid_and_reads_back, false), 200);
}
END_TEST

static struct {
    unsigned dtypes, inputs;
    unsigned words[REF_MAX_ATTRIBUTES]; /* Bit 0 alone, for an attribute that is no word. */
} seen;

static bool note_what_is_stated(const problem_spec *problem, const variant_spec *variant) {
    const ref_problem *oracle = &problem->oracle;
    (void)variant;
    seen.dtypes |= REF_TYPE(ref_main_input(oracle)->dtype);
    seen.inputs |= 1U << oracle->input_count;
    for (int i = 0; oracle->op->attributes && oracle->op->attributes[i]; i++) {
        const ref_attribute *stated = ref_attribute_of(oracle, oracle->op->attributes[i]->name);
        seen.words[i] |= stated && !stated->spec->words;
        for (int k = 0; stated && stated->spec->words && k < stated->count; k++) {
            seen.words[i] |= 1U << stated->ints[k];
        }
    }
    return ref_view_count(&oracle->output) > 0 && ref_view_count(&oracle->inputs[0]) > 1;
}

START_TEST(every_type_attribute_and_input_occurs_and_most_problems_are_not_trivial) {
    for (const ref_operator *const *each = ref_operators; *each; each++) {
        const ref_operator *op = *each;
        memset(&seen, 0, sizeof seen);
        ck_assert_msg(count_draws(op->name, 600, note_what_is_stated, false) > 300, "%s", op->name);
        ck_assert_msg(seen.dtypes == op->dtypes, "%s lacks a type", op->name);
        for (int i = 0; i < REF_MAX_INPUTS && op->inputs[i].name; i++) {
            ck_assert_msg(seen.inputs >> (i + 1), "%s lacks %s", op->name, op->inputs[i].name);
        }
        for (int i = 0; op->attributes && op->attributes[i]; i++) {
            const ref_attribute_spec *spec = op->attributes[i];
            for (int word = 0; spec->words ? spec->words[word] != NULL : word == 0; word++) {
                ck_assert_msg(seen.words[i] >> word & 1, "%s lacks %s", op->name, spec->name);
            }
        }
    }
}
END_TEST

static bool is_past_a_tile_everywhere(const problem_spec *problem, const variant_spec *variant) {
    const ref_problem *oracle = &problem->oracle;
    (void)variant;
    return oracle->output.shape[0] > 16 && oracle->output.shape[1] > 16 && oracle->terms > 17 &&
           oracle->inputs[2].present && ref_attribute_of(oracle, "clamp");
}

static bool has_a_long_axis_and_threads(const problem_spec *problem, const variant_spec *variant) {
    return problem->oracle.reads > 65536 && variant->threads > 1;
}

START_TEST(features_meet_sizes) {
    ck_assert_int_gt(count_draws("Gemm", 3000, is_past_a_tile_everywhere, false), 0);
    ck_assert_int_gt(count_draws("Softmax", 5000, has_a_long_axis_and_threads, false), 0);
}
END_TEST

static bool suits_a_narrow_kernel(const problem_spec *problem, const variant_spec *variant) {
    const ref_view *w = &problem->oracle.inputs[1];
    return w->dtype == PLUMB_F32 && w->rank == 4 && w->shape[2] == 3 && w->shape[3] == 3 &&
           ref_int(&problem->oracle, "group") == 1 && variant->layout == PLUMB_NHWC &&
           variant->memory.kind == MEMORY_DENSE && !variant->has_region;
}

START_TEST(it_leans_toward_what_is_accepted) {
    ck_assert_int_gt(count_draws("Conv", 3000, suits_a_narrow_kernel, true),
                     10 * ref_max(count_draws("Conv", 3000, suits_a_narrow_kernel, false), 1));
}
END_TEST

static int salts_in_common(const choice_set *a, const choice_set *b) {
    int same = 0;
    for (int i = 0; i < CHOICE_SALTS; i++) {
        same += a->salts[i] == b->salts[i];
    }
    return same;
}

START_TEST(it_leans_toward_what_came_near_its_bound) {
    draw_sequence *sequence = allocate(1, sizeof *sequence);
    sequence->op = find_operator("Softmax");
    draw_recipe near = {0};
    int neighbours = 0;
    for (int i = 0; i < 400; i++) {
        problem_spec problem;
        variant_spec variant;
        const draw_recipe recipe = sequence_next(sequence, &problem, &variant);
        problem_spec_free(&problem);
        if (!near.op && recipe.size == SIZE_SMALL) {
            near = recipe;
            sequence_note_pass(sequence, &recipe, 0.9, "");
            sequence->accepted = 0; /* So that only its closeness can draw others to it. */
        } else {
            neighbours += salts_in_common(&near.choices, &recipe.choices) >= CHOICE_SALTS - 3;
        }
    }
    ck_assert_int_gt(neighbours, 20);
    free(sequence);
}
END_TEST

START_TEST(it_leans_toward_a_kernel_that_is_seldom_chosen) {
    draw_sequence *sequence = allocate(1, sizeof *sequence);
    sequence->op = find_operator("Softmax");
    draw_recipe rare = {0};
    int neighbours = 0;
    for (int i = 0; i < 400; i++) {
        problem_spec problem;
        variant_spec variant;
        const draw_recipe recipe = sequence_next(sequence, &problem, &variant);
        problem_spec_free(&problem);
        neighbours += salts_in_common(&rare.choices, &recipe.choices) >= CHOICE_SALTS - 3;
        rare = i == 0 ? recipe : rare;
        sequence_note_pass(sequence, &recipe, 0, i == 0 ? "rare" : "common");
        sequence->accepted = 0;
    }
    ck_assert_int_gt(neighbours, 60);
    free(sequence);
}
END_TEST

TCase *draw_tests(void) {
    TCase *tests = tcase_create("draws");
    tcase_set_timeout(tests, 300);
    tcase_add_test(tests, each_draw_is_valid_and_can_be_written_as_a_case);
    tcase_add_test(tests, every_type_attribute_and_input_occurs_and_most_problems_are_not_trivial);
    tcase_add_test(tests, it_leans_toward_a_kernel_that_is_seldom_chosen);
    tcase_add_test(tests, features_meet_sizes);
    tcase_add_test(tests, it_leans_toward_what_is_accepted);
    tcase_add_test(tests, it_leans_toward_what_came_near_its_bound);
    return tests;
}
