#include "harness/judge/judge.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/judge/advice.h"

/* Fewer outputs can all be equal by chance. */
#define ENOUGH_OUTPUTS 8

/* Only a fill that the harness chose can be at fault for it. */
static bool is_weak(const test_data *data, expected_output *expected) {
    return uses_case_fill(data->spec) && data->spec->fill.kind != FILL_RANGE &&
           data->inputs.rounds.count == 1 &&
           ref_view_count(&data->oracle.output) >= ENOUGH_OUTPUTS &&
           expected_admits_a_constant(expected);
}

static bool judge_elements(verdict *out, const test_data *data) {
    const comparison *result = &out->elements;
    out->aggregate = data->random ? aggregate_error(result) : 0;
    /* A wrong 8-bit value can equal the poison by chance, so the majority names the reason. */
    if (2 * result->unwritten > result->bad) {
        return verdict_fail(out, REASON_UNWRITTEN,
                            "%" PRId64 " of %" PRId64 " elements were never written",
                            result->unwritten, result->compared);
    }
    if (result->bad > 0) {
        return verdict_fail(out, REASON_MISMATCH, "%" PRId64 " of %" PRId64 " elements are wrong",
                            result->bad, result->compared);
    }
    if (result->incoherent > 0) {
        return verdict_fail(out, REASON_MISMATCH, "%s", data->oracle.op->audit_failure);
    }
    return out->aggregate <= 1 ||
           verdict_fail(out, REASON_MISMATCH,
                        "each element is within its bound, but the root-mean-square error is %.3g "
                        "times what f32 rounding explains: precision is being lost",
                        out->aggregate);
}

static bool holds(const test_data *data, const comparison *result) {
    return result->bad == 0 && result->incoherent == 0 &&
           (!data->random || aggregate_error(result) <= 1);
}

/* The comparison of the first output that fails, or else the counts of all. */
typedef struct {
    bool holds;
    int output;
    comparison elements;
} joint_comparison;

static joint_comparison compare_outputs(test_data *data, ref_arithmetic declared,
                                        const actual_outputs *actual) {
    joint_comparison all = {.holds = true};
    for (bool first = true; declared.output <= data->oracle.later_output_count; declared.output++) {
        const ref_view *view = &actual->views[declared.output];
        if (!view->present) {
            continue;
        }
        const comparison one =
            compare_output(expected_under(&data->expected, &declared), actual->views,
                           actual->region, actual->poisons[declared.output]);
        if (!holds(data, &one)) {
            return (joint_comparison){false, declared.output, one};
        }
        if (first) {
            all.elements = one;
        } else {
            all.elements.compared += one.compared;
            all.elements.unjudged += one.unjudged;
            all.elements.poison_collisions += one.poison_collisions;
            all.elements.worst = fmax(all.elements.worst, one.worst);
        }
        first = false;
    }
    return all;
}

/* Against the first reading of ONNX that all outputs follow, or else the oracle's own. */
static joint_comparison compare_readings(test_data *data, ref_arithmetic declared,
                                         const actual_outputs *actual) {
    joint_comparison result = compare_outputs(data, declared, actual);
    while (!result.holds && ++declared.reading < data->oracle.readings) {
        const joint_comparison next = compare_outputs(data, declared, actual);
        result = next.holds ? next : result;
    }
    return result;
}

void name_judged_output(verdict *out, const ref_problem *oracle) {
    if (out->judged_output > 0) {
        const verdict unnamed = *out;
        verdict_fail(out, out->reason, "in %s, %s",
                     slot_name(oracle, OUTPUT_SLOT + out->judged_output), unnamed.message);
    }
}

bool judge_outputs(verdict *out, test_data *data, const ref_arithmetic *declared,
                   const actual_outputs *actual) {
    const joint_comparison result = compare_readings(data, *declared, actual);
    ref_arithmetic of_output = *declared;
    of_output.output = out->judged_output = result.output;
    out->elements = result.elements;
    expected_output *expected = expected_under(&data->expected, &of_output);
    if (judge_elements(out, data)) {
        out->weak = is_weak(data, expected);
        return true;
    }
    char *advice =
        out->reason == REASON_MISMATCH
            ? admitting_declarations(expected, actual->views, actual->region, &out->elements)
            : NULL;
    if (advice) {
        const size_t length = strlen(out->message);
        snprintf(out->message + length, sizeof out->message - length,
                 "; a kernel that declares %s may be so far off", advice);
    }
    free(advice);
    name_judged_output(out, &data->oracle);
    return false;
}

static bool judge_known_shape(verdict *out, const ref_box *known, const ref_view *output) {
    if (known->rank == output->rank &&
        memcmp(known->shape, output->shape, known->rank * sizeof(int64_t)) == 0) {
        return true;
    }
    FILE *message = must(fmemopen(out->message, sizeof out->message, "w"));
    fputs("the case states the output shape ", message);
    write_list(message, known->shape, known->rank);
    fputs(", but the oracle gives ", message);
    write_list(message, output->shape, output->rank);
    fclose(message);
    out->kind = VERDICT_FAIL;
    out->reason = REASON_KNOWN_ANSWER;
    return false;
}

static ref_view known_answer(const ref_view *output, const tensor_spec *stated) {
    ref_view answer = *output;
    const int64_t bytes = ref_format_of(answer.dtype)->bytes;
    ref_view_make_dense(&answer);
    answer.base = allocate(stated->data_count, bytes);
    ref_store(answer.dtype, stated->data, 1, stated->data_count, answer.base, bytes);
    return answer;
}

static bool judge_known_values(verdict *out, test_data *data) {
    ref_view answers[OUTPUT_SLOTS] = {0};
    for (int i = 0; i <= data->oracle.later_output_count; i++) {
        const tensor_spec *stated = &data->spec->tensors[OUTPUT_SLOT + i];
        answers[i] = stated->data ? known_answer(&data->oracle.outputs[i], stated) : answers[i];
    }
    /* The answer is ONNX's, whatever the backend declares. Its formulas, in f32, are only
     * absolutely accurate. */
    const joint_comparison result = compare_readings(
        data, (ref_arithmetic){.absolute_accuracy = true}, &(actual_outputs){.views = answers});
    for (int i = 0; i < OUTPUT_SLOTS; i++) {
        free(answers[i].base);
    }
    if (result.elements.bad == 0) {
        return true;
    }
    out->elements = result.elements;
    out->judged_output = result.output;
    verdict_fail(out, REASON_KNOWN_ANSWER,
                 "the oracle (expected) and the case's answer (actual) differ on %" PRId64
                 " of %" PRId64 " elements",
                 result.elements.bad, result.elements.compared);
    name_judged_output(out, &data->oracle);
    return false;
}

bool judge_known_answer(verdict *out, test_data *data) {
    const problem_spec *spec = data->spec;
    bool has_values = false;
    for (int i = 0; i <= data->oracle.later_output_count; i++) {
        if (spec->has_known_shape[i] &&
            !judge_known_shape(out, &spec->known_shapes[i], &data->oracle.outputs[i])) {
            return false;
        }
        has_values = has_values || spec->tensors[OUTPUT_SLOT + i].data;
    }
    return !has_values || judge_known_values(out, data);
}
