#include "harness/problem/validate.h"

#include <inttypes.h>
#include <string.h>

#define MAX_SCALES (INT64_C(1) << 24)

void infer_output(problem_spec *problem) {
    ref_view *output = &problem->oracle.output;
    output->rank = 0;
    memset(output->shape, 0, sizeof output->shape);
    problem->forbidden = !ref_check(&problem->oracle, &problem->refusal);
    if (!problem->forbidden) {
        return;
    }
    /* A backend that must refuse a problem still needs an output. */
    ref_box shape = ref_view_box(output);
    if (problem->has_known_shape) {
        shape = problem->known_shape;
    } else if (shape.rank == 0 || !ref_shape_fits(shape.rank, shape.shape)) {
        shape = ref_view_box(&problem->oracle.inputs[0]);
    }
    output->present = true;
    output->rank = shape.rank;
    memcpy(output->shape, shape.shape, sizeof output->shape);
}

bool validate_fill(const problem_spec *problem, int slot, ref_error *error) {
    const tensor_spec *tensor = &problem->tensors[slot];
    const fill_spec *fill = tensor->has_fill ? &tensor->fill : &problem->fill;
    const ref_format *format = ref_format_of(SLOT_VIEW(&problem->oracle, slot)->dtype);
    if (slot == OUTPUT_SLOT || tensor->data || fill->kind != FILL_RANGE) {
        return true;
    }
    const bool holds = fill->min >= format->lowest && fill->max <= format->highest &&
                       (format->floating || ceil(fill->min) <= fill->max);
    return (fill->min <= fill->max && (format->quantized || holds)) ||
           ref_refuse(error, "fill", "%s cannot hold the fill from %g to %g", format->name,
                      fill->min, fill->max);
}

static bool validate_integers(const char *key, plumb_dtype dtype, const double *values,
                              int64_t count, ref_error *error) {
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
    const int64_t count = slot == OUTPUT_SLOT && problem->has_known_shape
                              ? ref_box_count(&problem->known_shape)
                              : ref_view_count(view);
    if (tensor->data_count != count) {
        return ref_refuse(error, "data",
                          "the tensor has %" PRId64 " elements, but here are %" PRId64, count,
                          tensor->data_count);
    }
    if (!ref_format_of(view->dtype)->floating) {
        return validate_integers("data", view->dtype, tensor->data, count, error);
    }
    for (int64_t i = 0; i < count; i++) {
        const double stored = ref_round(view->dtype, tensor->data[i]);
        if (isinf(stored) && isfinite(tensor->data[i])) {
            return ref_refuse(error, "data", "%s cannot hold %g; write .inf for infinity",
                              ref_format_of(view->dtype)->name, tensor->data[i]);
        }
        tensor->data[i] = stored;
    }
    return true;
}

static bool validate_count(const char *key, int64_t count, const ref_view *view, ref_error *error) {
    if (count == 1) {
        return true;
    }
    if (view->quantized_axis < 0) {
        return ref_refuse(error, key, "a value for each channel needs an axis");
    }
    return count == view->shape[view->quantized_axis] ||
           ref_refuse(error, key, "axis %d has %" PRId64 " channels, but here are %" PRId64,
                      view->quantized_axis, view->shape[view->quantized_axis], count);
}

bool validate_scales(const problem_spec *problem, int slot, ref_error *error) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    const tensor_spec *tensor = &problem->tensors[slot];
    int axis = view->quantized_axis;
    if (!ref_format_of(view->dtype)->quantized && !is_quantized_bias(&problem->oracle, slot)) {
        return !(tensor->scales || tensor->zero_points || axis >= 0) ||
               ref_refuse(error, "inputs",
                          "this tensor is %s, which has no scale, zero point or axis",
                          ref_format_of(view->dtype)->name);
    }
    if (axis >= 0 && !ref_check_axis(axis, view->rank, "axis", &axis, error)) {
        return false;
    }
    if (axis >= 0 && view->shape[axis] > MAX_SCALES) {
        return ref_refuse(error, "inputs", "a tensor has at most 2^24 scales");
    }
    for (int64_t i = 0; tensor->scales && i < tensor->scale_count; i++) {
        if (!(isnormal((float)tensor->scales[i]) && tensor->scales[i] > 0)) {
            return ref_refuse(error, "scale", "a scale is a positive, normal f32");
        }
    }
    return (!tensor->scales || validate_count("scale", tensor->scale_count, view, error)) &&
           (!tensor->zero_points ||
            (validate_count("zero_point", tensor->zero_point_count, view, error) &&
             validate_integers("zero_point", view->dtype, tensor->zero_points,
                               tensor->zero_point_count, error)));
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
    return problem->forbidden || validate_tensor(problem, OUTPUT_SLOT, error);
}

bool validate_region(const plumb_region *region, int rank, ref_error *error) {
    for (int axis = 0; axis < rank; axis++) {
        if (region->start[axis] < -REF_MAX_ELEMENTS || region->start[axis] > REF_MAX_ELEMENTS) {
            return ref_refuse(error, "region", "a region starts within 2^48 of 0");
        }
    }
    return validate_shape("region", rank, region->shape, error);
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
            ref_format_of(input->dtype)->bytes == ref_format_of(output->dtype)->bytes) ||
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
            validate_region(&variant->region, problem->oracle.output.rank, error)) &&
           validate_in_place(problem, variant, error);
}
