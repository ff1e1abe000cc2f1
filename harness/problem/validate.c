#include "harness/problem/validate.h"

#include <inttypes.h>
#include <string.h>

#include "ref/mix.h"

static bool check_stated_scales(const problem_spec *problem, ref_error *error) {
    for (int input = 0; input < 2 && ref_sums_bare_codes(&problem->oracle); input++) {
        const tensor_spec *operand = &problem->tensors[input];
        for (int64_t i = 0; i < operand->scale_count; i++) {
            if (operand->scales[i] != 1) {
                return ref_refuse_scale(&problem->oracle, input, error);
            }
        }
    }
    return true;
}

/* A backend that must refuse a problem still needs its outputs. */
static void guess_output_shape(problem_spec *problem, int number) {
    ref_view *output = &problem->oracle.outputs[number];
    ref_box shape = ref_view_box(output);
    if (problem->has_known_shape[number]) {
        shape = problem->known_shapes[number];
    } else if (shape.rank == 0 || !ref_shape_fits(shape.rank, shape.shape)) {
        shape = ref_view_box(&problem->oracle.inputs[0]);
    }
    output->rank = shape.rank;
    memcpy(output->shape, shape.shape, sizeof output->shape);
}

void infer_output(problem_spec *problem) {
    ref_problem *oracle = &problem->oracle;
    for (int i = 0; i <= oracle->later_output_count; i++) {
        oracle->outputs[i].rank = 0;
        memset(oracle->outputs[i].shape, 0, sizeof oracle->output.shape);
    }
    oracle->output.present = true;
    problem->forbidden =
        !ref_check(oracle, &problem->refusal) || !check_stated_scales(problem, &problem->refusal);
    for (int i = 0; problem->forbidden && i <= oracle->later_output_count; i++) {
        guess_output_shape(problem, i);
    }
}

bool validate_fill(const problem_spec *problem, int slot, ref_error *error) {
    const tensor_spec *tensor = &problem->tensors[slot];
    const fill_spec *fill = tensor->has_fill ? &tensor->fill : &problem->fill;
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    const ref_format *format = ref_format_of(view->dtype);
    if (is_output_slot(slot) || tensor->data || fill->kind != FILL_RANGE) {
        return true;
    }
    const bool holds = fill->min >= format->lowest && fill->max <= format->highest &&
                       (format->floating || ceil(fill->min) <= fill->max);
    return (fill->min <= fill->max && (ref_is_scaled(view) || holds)) ||
           ref_refuse(error, "fill", "%s cannot hold the fill from %g to %g", format->name,
                      fill->min, fill->max);
}

bool validate_integers(const char *key, plumb_dtype dtype, const double *values, int64_t count,
                       ref_error *error) {
    const ref_format *format = ref_format_of(dtype);
    for (int64_t i = 0; i < count; i++) {
        if (ref_round(dtype, values[i]) != values[i]) {
            return ref_refuse(error, key, "%s cannot hold %.17g%s", format->name, values[i],
                              format->quantized ? "; write codes, not real values" : "");
        }
    }
    return true;
}

bool validate_data(problem_spec *problem, int slot, ref_error *error) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    tensor_spec *tensor = &problem->tensors[slot];
    if (!tensor->data) {
        return true;
    }
    const int64_t count = is_output_slot(slot) && problem->has_known_shape[slot - OUTPUT_SLOT]
                              ? ref_box_count(&problem->known_shapes[slot - OUTPUT_SLOT])
                              : ref_view_count(view);
    if (tensor->data_count != count) {
        return ref_refuse(error, "data",
                          "the tensor has %" PRId64 " elements, but here are %" PRId64, count,
                          tensor->data_count);
    }
    const ref_format *format = ref_format_of(view->dtype);
    if (!format->floating) {
        return validate_integers("data", view->dtype, tensor->data, count, error);
    }
    for (int64_t i = 0; i < count; i++) {
        const double stored = ref_round(view->dtype, tensor->data[i]);
        if ((isinf(stored) && (isfinite(tensor->data[i]) || format->lacks_infinity)) ||
            (isnan(stored) && format->lacks_nan)) {
            return ref_refuse(error, "data", "%s cannot hold %g%s", format->name, tensor->data[i],
                              format->lacks_infinity ? "" : "; write .inf for infinity");
        }
        tensor->data[i] = stored;
    }
    return true;
}

static bool validate_memory(const memory_spec *memory, ref_error *error) {
    const plumb_padding *border = &memory->border;
    const int64_t least =
        ref_min(ref_min(border->left, border->right), ref_min(border->top, border->bottom));
    const int64_t most =
        ref_max(ref_max(border->left, border->right), ref_max(border->top, border->bottom));
    return (least >= 0 && most <= MAX_BORDER) ||
           ref_refuse(error, "memory", "a border is from 0 to %d", MAX_BORDER);
}

static bool validate_shape(const char *key, int rank, const int64_t *shape, ref_error *error) {
    return (rank >= 0 && rank <= PLUMB_MAX_RANK && ref_shape_fits(rank, shape)) ||
           ref_refuse(error, key, "this shape has a negative extent, or over 2^48 elements");
}

static bool validate_tensor(problem_spec *problem, int slot, ref_error *error) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    return validate_shape("inputs", view->rank, view->shape, error) &&
           validate_memory(&problem->tensors[slot].memory, error) &&
           validate_fill(problem, slot, error) && validate_data(problem, slot, error) &&
           validate_scales(problem, slot, error);
}

bool validate_problem(problem_spec *problem, ref_error *error) {
    for (int slot = 0; slot < problem->oracle.input_count; slot++) {
        if (problem->oracle.inputs[slot].present && !validate_tensor(problem, slot, error)) {
            return false;
        }
    }
    infer_output(problem);
    for (int slot = OUTPUT_SLOT; !problem->forbidden && slot < TENSOR_SLOTS; slot++) {
        if (SLOT_VIEW(&problem->oracle, slot)->present && !validate_tensor(problem, slot, error)) {
            return false;
        }
    }
    return true;
}

bool validate_region(const plumb_region *region, int rank, ref_error *error) {
    for (int axis = 0; axis < rank; axis++) {
        if (region->start[axis] < -REF_MAX_ELEMENTS || region->start[axis] > REF_MAX_ELEMENTS) {
            return ref_refuse(error, "region", "a region starts within 2^48 of 0");
        }
    }
    return validate_shape("region", rank, region->shape, error);
}

bool validate_has_one_output(const problem_spec *problem, ref_error *error) {
    return problem->oracle.later_output_count == 0 ||
           ref_refuse(error, "region", "a problem with several outputs has no region");
}

bool validate_in_place(const problem_spec *problem, const variant_spec *variant, ref_error *error) {
    const ref_view *input = &problem->oracle.inputs[0];
    const ref_view *output = &problem->oracle.output;
    const tensor_spec *stated = &problem->tensors[OUTPUT_SLOT];
    if (variant->lifecycle != LIFECYCLE_INPLACE || problem->forbidden) {
        return true;
    }
    if (variant->has_region || stated->has_layout || stated->has_memory) {
        return ref_refuse(error, "lifecycle",
                          "inplace takes no region, and no layout or memory for the output");
    }
    return (input->rank == output->rank &&
            memcmp(input->shape, output->shape, input->rank * sizeof *input->shape) == 0 &&
            ref_format_of(input->dtype)->bits == ref_format_of(output->dtype)->bits) ||
           ref_refuse(error, "lifecycle",
                      "inplace needs an output with the first input's shape and element size");
}

bool validate_variant(const problem_spec *problem, const variant_spec *variant, ref_error *error) {
    if (variant->threads < 1 || variant->threads > PLUMB_MAX_THREADS) {
        return ref_refuse(error, "threads", "threads is from 1 to %d", PLUMB_MAX_THREADS);
    }
    if (variant->timeout < 0 || variant->timeout > MAX_TIMEOUT) {
        return ref_refuse(error, "timeout", "a timeout is at most %d seconds", MAX_TIMEOUT);
    }
    return validate_memory(&variant->memory, error) &&
           (!variant->has_region ||
            (validate_has_one_output(problem, error) &&
             validate_region(&variant->region, problem->oracle.output.rank, error))) &&
           validate_in_place(problem, variant, error);
}
