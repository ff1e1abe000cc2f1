#include "ref/mix.h"

enum { FIRST, SECOND, BIAS };

#define REAL_VALUED (REF_FLOATING | REF_SCALABLE)
#define INTEGER_SUM REF_TYPE(REF_BIAS_DTYPE)

unsigned ref_operand_types(plumb_dtype first) {
    return ref_is_among(first, REAL_VALUED)          ? REAL_VALUED
           : ref_is_among(first, REF_SHORT_INTEGERS) ? REF_SHORT_INTEGERS
                                                     : REF_TYPE(first);
}

unsigned ref_result_types(plumb_dtype first) {
    if (ref_is_among(first, REAL_VALUED)) {
        return REAL_VALUED | (ref_format_of(first)->quantized ? INTEGER_SUM : 0);
    }
    return INTEGER_SUM | (ref_is_among(first, REF_SHORT_INTEGERS) ? REF_FLOATING : 0);
}

static bool is_plain_code(const ref_view *operand) {
    return ref_format_of(operand->dtype)->quantized && operand->block_size == 0 &&
           !operand->has_offsets;
}

bool ref_multiplies_plain_codes(const ref_problem *problem) {
    return is_plain_code(&problem->inputs[FIRST]) && is_plain_code(&problem->inputs[SECOND]);
}

/* One scale for each output channel then serves the sum and its bias. */
static bool requantizes_integers(const ref_problem *problem) {
    return ref_format_of(problem->output.dtype)->quantized && ref_multiplies_plain_codes(problem) &&
           problem->inputs[FIRST].quantized_axis < 0;
}

plumb_dtype ref_default_bias_dtype(const ref_problem *problem) {
    const plumb_dtype result = problem->output.dtype;
    const plumb_dtype first = problem->inputs[FIRST].dtype;
    if (ref_format_of(result)->wraps || requantizes_integers(problem)) {
        return REF_BIAS_DTYPE;
    }
    return ref_is_among(result, REF_FLOATING)  ? result
           : ref_is_among(first, REF_FLOATING) ? first
                                               : REF_DEFAULT_DTYPE;
}

bool ref_is_mixed_product(const ref_problem *problem) {
    const ref_view *first = &problem->inputs[FIRST];
    const ref_view *bias = &problem->inputs[BIAS];
    const unsigned alike =
        ref_is_among(first->dtype, REF_QUANTIZED) ? REF_QUANTIZED : REF_TYPE(first->dtype);
    const plumb_dtype usual_bias =
        ref_format_of(first->dtype)->quantized ? REF_BIAS_DTYPE : first->dtype;
    return problem->op->flags & REF_PRODUCT &&
           (!ref_is_among(problem->inputs[SECOND].dtype, alike) ||
            !ref_is_among(problem->output.dtype, alike) || first->quantized_axis >= 0 ||
            (bias->present && problem->op->inputs[BIAS].typing == REF_BIAS &&
             bias->dtype != usual_bias));
}

static bool check_operands_and_result(const ref_problem *problem, ref_error *error) {
    const plumb_dtype first = problem->inputs[FIRST].dtype;
    const plumb_dtype second = problem->inputs[SECOND].dtype;
    const plumb_dtype result = problem->output.dtype;
    const bool sums_codes = ref_format_of(first)->quantized && ref_format_of(result)->wraps;
    if (ref_is_among(second, ref_operand_types(first)) &&
        ref_is_among(result, ref_result_types(first)) &&
        (!sums_codes || ref_multiplies_plain_codes(problem))) {
        return true;
    }
    return ref_refuse(error, "dtype",
                      "%s cannot take %s x %s -> %s. It takes floats and codes in any mix -> a "
                      "float or a code; codes x codes, without blocks or offsets -> s32; %ss8, u8 "
                      "and s16 in any mix -> s32 or one of %s",
                      problem->op->name, ref_dtype_names[first], ref_dtype_names[second],
                      ref_dtype_names[result],
                      problem->op->dtypes & INTEGER_SUM ? "s32 x s32 -> s32; " : "",
                      ref_list_types(REF_FLOATING).text);
}

static bool check_bias(const ref_problem *problem, ref_error *error) {
    const ref_view *bias = &problem->inputs[BIAS];
    const unsigned taken = ref_format_of(problem->output.dtype)->wraps
                               ? INTEGER_SUM
                               : REF_FLOATING | (requantizes_integers(problem) ? REF_INDICES : 0);
    return !bias->present || ref_is_among(bias->dtype, taken) ||
           ref_refuse(error, "dtype", "%s of %s cannot be %s for %s x %s -> %s, only %s",
                      problem->op->inputs[BIAS].name, problem->op->name,
                      ref_dtype_names[bias->dtype], ref_dtype_names[problem->inputs[FIRST].dtype],
                      ref_dtype_names[problem->inputs[SECOND].dtype],
                      ref_dtype_names[problem->output.dtype], ref_list_types(taken).text);
}

static bool check_scale_axis(const ref_problem *problem, int input, int wanted, const char *what,
                             ref_error *error) {
    const ref_view *operand = &problem->inputs[input];
    const int axis = operand->quantized_axis;
    return axis < 0 || axis == wanted || operand->block_size > 0 ||
           ref_refuse(error, "inputs", "the scales of %s lie along axis %d, not its %s",
                      problem->op->inputs[input].name, axis, what);
}

bool ref_sums_bare_codes(const ref_problem *problem) {
    return problem->op->flags & REF_PRODUCT && ref_format_of(problem->output.dtype)->wraps &&
           ref_multiplies_plain_codes(problem);
}

bool ref_refuse_scale(const ref_problem *problem, int input, ref_error *error) {
    return ref_refuse(error, "dtype", "an s32 result sums bare codes, so the scale of %s must be 1",
                      problem->op->inputs[input].name);
}

static bool check_unit_scales(const ref_problem *problem, ref_error *error) {
    for (int input = FIRST; input <= SECOND && ref_sums_bare_codes(problem); input++) {
        const ref_view *operand = &problem->inputs[input];
        for (int64_t i = 0; i < operand->scale_count; i++) {
            if (operand->scales[i] != 1) {
                return ref_refuse_scale(problem, input, error);
            }
        }
    }
    return true;
}

bool ref_check_mix(const ref_problem *problem, int row_axis, int channel_axis, ref_error *error) {
    return check_operands_and_result(problem, error) && check_bias(problem, error) &&
           check_unit_scales(problem, error) &&
           check_scale_axis(problem, FIRST, row_axis, "rows", error) &&
           check_scale_axis(problem, SECOND, channel_axis, "output channels", error);
}
