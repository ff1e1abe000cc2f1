/* The rules that every operator shares: which inputs, types and scales it takes. */
#include <string.h>

#include "ref/oracle.h"

const ref_operator *ref_operator_named(const char *name) {
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        if (strcmp((*op)->name, name) == 0) {
            return *op;
        }
    }
    return NULL;
}

const ref_input_spec *ref_input_spec_of(const ref_operator *op, int input) {
    for (int i = 0; i < REF_MAX_INPUT_SPECS && op->inputs[i].name; i++) {
        if (i == input || op->inputs[i].flags & REF_VARIADIC) {
            return &op->inputs[i];
        }
    }
    return NULL;
}

plumb_dtype ref_default_dtype(ref_typing typing, plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    switch (typing) {
    case REF_BIAS:
        return format->quantized ? REF_BIAS_DTYPE : dtype;
    case REF_INDEX:
        return REF_INDEX_DTYPE;
    case REF_REAL:
        return format->floating ? dtype : REF_DEFAULT_DTYPE;
    case REF_CODE:
        return format->quantized ? dtype : REF_CODE_DTYPE;
    default:
        return dtype;
    }
}

unsigned ref_types_taken(ref_typing typing, plumb_dtype first) {
    const bool quantized = ref_format_of(first)->quantized;
    const unsigned types[] = {
        [REF_LIKE_FIRST] = quantized ? REF_QUANTIZED : REF_TYPE(first),
        [REF_BIAS] = REF_TYPE(quantized ? REF_BIAS_DTYPE : first),
        [REF_INDEX] = REF_INDICES,
        [REF_REAL] = REF_FLOATING,
        [REF_CODE] = REF_QUANTIZED,
        [REF_ANY_TYPE] = REF_NUMERIC,
    };
    return types[typing];
}

static bool check_type(const ref_problem *problem, const ref_view *tensor, const char *name,
                       ref_typing typing, ref_error *error) {
    const plumb_dtype first = problem->inputs[0].dtype;
    return ref_types_taken(typing, first) & REF_TYPE(tensor->dtype) ||
           ref_refuse(error, "dtype", "%s of %s cannot be %s when the first input is %s", name,
                      problem->op->name, ref_format_of(tensor->dtype)->name,
                      ref_format_of(first)->name);
}

static bool check_input(const ref_problem *problem, int input, ref_error *error) {
    const ref_operator *op = problem->op;
    const ref_input_spec *spec = ref_input_spec_of(op, input);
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
    if (input == 0 && !(op->dtypes & REF_TYPE(tensor->dtype))) {
        return ref_refuse(error, "dtype", "%s does not take %s", op->name,
                          ref_format_of(tensor->dtype)->name);
    }
    if (tensor->quantized_axis >= 0 && !(spec->flags & REF_PER_CHANNEL)) {
        return ref_refuse(error, "inputs", "%s of %s cannot have a scale for each channel",
                          spec->name, op->name);
    }
    return check_type(problem, tensor, spec->name, spec->typing, error);
}

bool ref_check(ref_problem *problem, ref_error *error) {
    const ref_operator *op = problem->op;
    for (int input = 0; input < REF_MAX_INPUTS; input++) {
        const bool named = input < REF_MAX_INPUT_SPECS && op->inputs[input].name;
        if (input >= problem->input_count) {
            problem->inputs[input].present = false;
        }
        if ((named || input < problem->input_count) && !check_input(problem, input, error)) {
            return false;
        }
    }
    problem->terms = 1;
    problem->factors = 1;
    problem->reads = 1;
    problem->shares_reads = false;
    problem->group_axes = 0;
    problem->seeks_lowest = false;
    problem->readings = 1;
    problem->disputed = false;
    problem->output.present = true;
    if (!check_type(problem, &problem->output, "the output", op->output, error) ||
        !ref_check_attributes(problem, error) || !op->infer(problem, error)) {
        return false;
    }
    problem->reads = ref_max(problem->reads, problem->terms);
    return ref_shape_fits(problem->output.rank, problem->output.shape) ||
           ref_refuse(error, "inputs", "the output has over 2^48 elements");
}
