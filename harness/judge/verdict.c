#include "harness/judge/verdict.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/casefile/combination.h"
#include "harness/data/expected.h"
#include "harness/judge/advice.h"

/* Fewer outputs can all be equal by chance. */
#define ENOUGH_OUTPUTS 8

const char *const verdict_words[] = {"pass", "fail", "unsupported", "skipped", "xfail", NULL};
const char *const reason_words[] = {"mismatch",
                                    "unwritten",
                                    "overrun",
                                    "clobber",
                                    "crash",
                                    "hang",
                                    "race",
                                    "accepted-invalid",
                                    "known-answer",
                                    "refused-valid",
                                    "unexpected-pass",
                                    "late-write",
                                    "leak",
                                    "earlier-variant",
                                    NULL};

bool verdict_fail(verdict *out, failure_reason reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->message, sizeof out->message, format, arguments);
    va_end(arguments);
    out->kind = VERDICT_FAIL;
    out->reason = reason;
    return false;
}

void verdict_append(verdict *out, const char *remark) {
    const size_t length = strlen(out->message);
    snprintf(out->message + length, sizeof out->message - length, "%s", remark);
}

void verdict_leave_unchecked(verdict *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->unchecked, sizeof out->unchecked, format, arguments);
    va_end(arguments);
}

bool verdict_pass_over(verdict *out, verdict_kind kind, const char *why) {
    snprintf(out->message, sizeof out->message, "%s", why);
    out->kind = kind;
    return false;
}

/* Drawn data is weak if a kernel could pass by writing one value everywhere. */
static void weigh_data(test_data *data) {
    const plumb_dtype dtype = data->oracle.output.dtype;
    data->weighed = true;
    if (!data->known || !uses_case_fill(data->spec) || data->spec->fill.kind == FILL_RANGE ||
        data->rounds.count > 1 || ref_view_count(&data->oracle.output) < ENOUGH_OUTPUTS) {
        return;
    }
    double low = -INFINITY;
    double high = INFINITY;
    bool nans = false;
    bool numbers = false;
    for (int64_t block = 0; block < data->blocks.count; block++) {
        const ref_box box = ref_block_at(&data->blocks, block);
        const ref_result *expected = test_data_expected(data, block, NULL);
        for (int64_t left = ref_box_count(&box); left > 0; left--, expected++) {
            const double bound = isfinite(expected->value) ? expected->bound : 0;
            *(isnan(expected->value) ? &nans : &numbers) = true;
            low = fmax(low, ref_round(dtype, expected->value - bound));
            high = fmin(high, ref_round(dtype, expected->value + bound));
            if (low > high || (nans && numbers)) {
                return;
            }
        }
    }
    data->weak = true;
}

static bool judge_elements(verdict *out, test_data *data) {
    if (!data->weighed) {
        weigh_data(data);
    }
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
static comparison compare_readings(test_data *data, const ref_view *actual,
                                   const plumb_region *region, const uint32_t *poison) {
    const ref_arithmetic declared = data->arithmetic;
    comparison result = compare_output(data, actual, region, poison);
    ref_arithmetic other = declared;
    while (!holds(data, &result) && ++other.reading < data->oracle.readings) {
        test_data_assume(data, &other);
        const comparison next = compare_output(data, actual, region, poison);
        result = holds(data, &next) ? next : result;
    }
    test_data_assume(data, &declared);
    return result;
}

bool judge_output(verdict *out, test_data *data, const ref_view *actual, const plumb_region *region,
                  const uint32_t *poison) {
    out->elements = compare_readings(data, actual, region, poison);
    if (judge_elements(out, data)) {
        return true;
    }
    char *advice = out->reason == REASON_MISMATCH
                       ? admitting_declarations(data, actual, region, &out->elements)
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
    const ref_arithmetic declared = data->arithmetic;
    test_data_assume(data, &(ref_arithmetic){.absolute_accuracy = true});
    const comparison result = compare_readings(data, &answer, NULL, NULL);
    test_data_assume(data, &declared);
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
