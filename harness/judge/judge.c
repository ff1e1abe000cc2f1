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
        return verdict_fail(out, REASON_MISMATCH,
                            "each element is within its bound, but only for different errors of "
                            "the mean within one group: the variance is losing precision");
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

/* Against the first reading of ONNX that the output follows, or else the oracle's own. */
static comparison compare_readings(test_data *data, ref_arithmetic declared, const ref_view *actual,
                                   const plumb_region *region, const uint32_t *poison) {
    comparison result =
        compare_output(expected_under(&data->expected, &declared), actual, region, poison);
    while (!holds(data, &result) && ++declared.reading < data->oracle.readings) {
        const comparison next =
            compare_output(expected_under(&data->expected, &declared), actual, region, poison);
        result = holds(data, &next) ? next : result;
    }
    return result;
}

bool judge_output(verdict *out, test_data *data, const ref_arithmetic *declared,
                  const ref_view *actual, const plumb_region *region, const uint32_t *poison) {
    out->elements = compare_readings(data, *declared, actual, region, poison);
    expected_output *expected = expected_under(&data->expected, declared);
    if (judge_elements(out, data)) {
        out->weak = is_weak(data, expected);
        return true;
    }
    char *advice = out->reason == REASON_MISMATCH
                       ? admitting_declarations(expected, actual, region, &out->elements)
                       : NULL;
    if (advice) {
        const size_t length = strlen(out->message);
        snprintf(out->message + length, sizeof out->message - length,
                 "; a kernel that declares %s may be so far off", advice);
    }
    free(advice);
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

bool judge_known_answer(verdict *out, test_data *data) {
    const problem_spec *spec = data->spec;
    const tensor_spec *stated = &spec->tensors[OUTPUT_SLOT];
    ref_view answer = data->oracle.output;
    if (spec->has_known_shape && !judge_known_shape(out, &spec->known_shape, &answer)) {
        return false;
    }
    if (!stated->data) {
        return true;
    }
    const int64_t bytes = ref_format_of(answer.dtype)->bytes;
    ref_view_pack(&answer);
    answer.base = allocate(stated->data_count, bytes);
    ref_store(answer.dtype, stated->data, 1, stated->data_count, answer.base, bytes);
    /* The answer is ONNX's, whatever the backend declares. Its formulas, in f32, are only
     * absolutely accurate. */
    const comparison result =
        compare_readings(data, (ref_arithmetic){.absolute_accuracy = true}, &answer, NULL, NULL);
    free(answer.base);
    if (result.bad == 0) {
        return true;
    }
    out->elements = result;
    return verdict_fail(out, REASON_KNOWN_ANSWER,
                        "the oracle (expected) and the case's answer (actual) differ on %" PRId64
                        " of %" PRId64 " elements",
                        result.bad, result.compared);
}
