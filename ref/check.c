/* The rules that every operator shares: which inputs, types and scales it takes. */
#include <string.h>

#include "ref/mix.h"
#include "ref/oracle.h"

const ref_operator *ref_operator_named(const char *name) {
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        if (strcmp((*op)->name, name) == 0) {
            return *op;
        }
    }
    return NULL;
}

static const ref_tensor_spec *spec_at(const ref_tensor_spec *specs, int most, int place) {
    for (int i = 0; i < most && specs[i].name; i++) {
        if (i == place || specs[i].flags & REF_VARIADIC) {
            return &specs[i];
        }
    }
    return NULL;
}

const ref_tensor_spec *ref_input_spec_of(const ref_operator *op, int input) {
    return spec_at(op->inputs, REF_MAX_INPUTS, input);
}

const ref_tensor_spec *ref_later_output_spec_of(const ref_operator *op, int output) {
    return spec_at(op->later_outputs, REF_MAX_LATER_OUTPUT_SPECS, output - 1);
}

int ref_usual_output_count(const ref_problem *problem) {
    const ref_operator *op = problem->op;
    int count = 1;
    if (op->output_count) {
        return (int)ref_min(ref_max(op->output_count(problem), 1), REF_MAX_OUTPUTS);
    }
    while (ref_later_output_spec_of(op, count) &&
           !(ref_later_output_spec_of(op, count)->flags & REF_OPTIONAL)) {
        count++;
    }
    return count;
}

plumb_dtype ref_default_dtype(const ref_problem *problem, ref_typing typing, plumb_dtype dtype) {
    const ref_view *first = &problem->inputs[0];
    switch (typing) {
    case REF_BIAS:
        return ref_default_bias_dtype(problem);
    case REF_RESULT:
        return ref_is_among(dtype, REF_SHORT_INTEGERS) ? REF_BIAS_DTYPE : dtype;
    case REF_INDEX:
    case REF_LONG_INDEX:
        return REF_INDEX_DTYPE;
    case REF_STATISTIC:
        return REF_DEFAULT_DTYPE;
    case REF_BOOLEAN:
        return REF_BOOLEAN_DTYPE;
    case REF_BYTE:
        return REF_BYTE_DTYPE;
    case REF_SHORT_INDEX:
        return REF_BIAS_DTYPE;
    case REF_LIKE_THIRD:
        return problem->inputs[2].dtype;
    case REF_STEP_OPERAND:
        return ref_is_among(dtype, REF_FLOATING | REF_QUANTIZED) ? dtype : REF_DEFAULT_DTYPE;
    case REF_REAL:
        return ref_is_among(dtype, REF_FLOATING) ? dtype : REF_DEFAULT_DTYPE;
    case REF_LIKE_OR_REAL:
        return (first->quantized_axis >= 0 || first->has_offsets) &&
                       ref_is_among(dtype, REF_SCALABLE)
                   ? REF_DEFAULT_DTYPE
                   : dtype;
    case REF_CODE:
        return ref_is_among(dtype, REF_SCALABLE) ? dtype : REF_CODE_DTYPE;
    default:
        return dtype;
    }
}

unsigned ref_types_taken(ref_typing typing, plumb_dtype first) {
    const unsigned like_first =
        ref_is_among(first, REF_QUANTIZED) ? REF_QUANTIZED : REF_TYPE(first);
    const unsigned types[] = {
        [REF_LIKE_FIRST] = like_first,
        [REF_INDEX] = REF_INDICES,
        [REF_REAL] = REF_FLOATING,
        [REF_CODE] = REF_SCALABLE,
        [REF_ANY_NUMBER] = REF_NUMERIC | REF_INDICES,
        [REF_ANY_TYPE] = REF_ALL_TYPES,
        [REF_LIKE_OR_REAL] = like_first | (ref_is_among(first, REF_SCALABLE) ? REF_FLOATING : 0),
        [REF_LONG_INDEX] = REF_TYPE(REF_INDEX_DTYPE),
        [REF_STATISTIC] = REF_TYPE(REF_DEFAULT_DTYPE),
        [REF_OPERAND] = ref_operand_types(first),
        [REF_BIAS] = REF_FLOATING | REF_INDICES,
        [REF_RESULT] = ref_result_types(first),
        [REF_BOOLEAN] = REF_TYPE(REF_BOOLEAN_DTYPE),
        [REF_BYTE] = REF_TYPE(REF_BYTE_DTYPE),
        [REF_SHORT_INDEX] = REF_TYPE(REF_BIAS_DTYPE),
        [REF_MASK] = REF_TYPE(first) | REF_TYPE(REF_BOOLEAN_DTYPE),
        [REF_LIKE_THIRD] = REF_FLOATING,
        [REF_STEP_OPERAND] = REF_FLOATING | REF_QUANTIZED,
    };
    return types[typing];
}

static bool check_type(const ref_problem *problem, const ref_view *tensor, const char *name,
                       ref_typing typing, ref_error *error) {
    const plumb_dtype first = ref_main_input(problem)->dtype;
    const unsigned taken = typing == REF_LIKE_THIRD ? REF_TYPE(problem->inputs[2].dtype)
                                                    : ref_types_taken(typing, first);
    const int main_input = typing == REF_LIKE_THIRD ? 2 : problem->op->main_input;
    /* The shape rule of a product has better words. */
    return taken & REF_TYPE(tensor->dtype) ||
           (problem->op->flags & REF_PRODUCT && typing != REF_STEP_OPERAND && typing != REF_REAL) ||
           ref_refuse(error, "dtype", "%s of %s cannot be %s when %s is %s, only %s", name,
                      problem->op->name, ref_format_of(tensor->dtype)->name,
                      main_input ? problem->op->inputs[main_input].name : "the first input",
                      ref_dtype_names[problem->inputs[main_input].dtype],
                      ref_list_types(taken).text);
}

static bool check_blocks(const ref_problem *problem, const ref_view *tensor, const char *name,
                         bool allowed, ref_error *error) {
    return allowed ||
           !(tensor->block_size > 0 || tensor->has_offsets ||
             tensor->scale_dtype != PLUMB_SCALE_F32) ||
           ref_refuse(error, "inputs", "%s of %s cannot have a block_size, offset or scale_dtype",
                      name, problem->op->name);
}

static bool check_input(const ref_problem *problem, int input, ref_error *error) {
    const ref_operator *op = problem->op;
    const ref_tensor_spec *spec = ref_input_spec_of(op, input);
    const ref_view *tensor = &problem->inputs[input];
    if (!spec) {
        return ref_refuse(error, "inputs", "%s takes at most %d inputs", op->name, input);
    }
    if (input >= problem->input_count || !tensor->present) {
        return spec->flags & REF_OPTIONAL ||
               ref_refuse(error, "inputs", "%s needs its input %s", op->name, spec->name);
    }
    if (!ref_shape_fits(tensor->rank, tensor->shape)) {
        return ref_refuse(error, "inputs", "%s has a negative extent, or over 2^48 elements",
                          spec->name);
    }
    if (input == op->main_input && !(op->dtypes & REF_TYPE(tensor->dtype))) {
        return ref_refuse(error, "dtype", "%s does not take %s, only %s", op->name,
                          ref_format_of(tensor->dtype)->name, ref_list_types(op->dtypes).text);
    }
    if (tensor->quantized_axis >= 0 && !(spec->flags & REF_PER_CHANNEL)) {
        return ref_refuse(error, "inputs", "%s of %s cannot have a scale for each channel",
                          spec->name, op->name);
    }
    return check_blocks(problem, tensor, spec->name, spec->flags & REF_PER_BLOCK, error) &&
           check_type(problem, tensor, spec->name, spec->typing, error);
}

static bool check_outputs(ref_problem *problem, ref_error *error) {
    const ref_operator *op = problem->op;
    problem->output.present = true;
    for (int output = 1; output < REF_MAX_OUTPUTS; output++) {
        const ref_tensor_spec *spec = ref_later_output_spec_of(op, output);
        ref_view *tensor = &problem->outputs[output];
        tensor->present = tensor->present && output <= problem->later_output_count;
        if (!spec && output <= problem->later_output_count) {
            return ref_refuse(error, "outputs", "%s has %s%d output%s", op->name,
                              output > 1 ? "at most " : "", output, output > 1 ? "s" : "");
        }
        if (tensor->present && !(check_type(problem, tensor, spec->name, spec->typing, error) &&
                                 check_blocks(problem, tensor, spec->name, false, error))) {
            return false;
        }
    }
    return check_type(problem, &problem->output, "the output", op->output, error) &&
           check_blocks(problem, &problem->output, "the output", op->flags & REF_CONVERTS, error);
}

bool ref_check(ref_problem *problem, ref_error *error) {
    const ref_operator *op = problem->op;
    for (int input = 0; input < REF_MAX_INPUTS; input++) {
        const bool named = op->inputs[input].name;
        if (input >= problem->input_count) {
            problem->inputs[input].present = false;
        }
        if ((named || input < problem->input_count) && !check_input(problem, input, error)) {
            return false;
        }
    }
    return check_outputs(problem, error) && ref_infer(problem, error);
}

bool ref_infer(ref_problem *problem, ref_error *error) {
    problem->terms = 1;
    problem->factors = 1;
    problem->reads = 1;
    problem->work = 0;
    problem->mask_input = 0;
    problem->shares_reads = false;
    problem->group_axes = 0;
    problem->seeks_lowest = false;
    problem->readings = 1;
    problem->disputed = false;
    if (!ref_check_attributes(problem, error) || !problem->op->infer(problem, error)) {
        return false;
    }
    problem->reads = ref_max(problem->reads, problem->terms);
    for (ref_view *output = problem->outputs; output < problem->outputs + REF_MAX_OUTPUTS;
         output++) {
        if (output->present && !ref_shape_fits(output->rank, output->shape)) {
            return ref_refuse(error, "inputs", "the output has over 2^48 elements");
        }
    }
    return true;
}
