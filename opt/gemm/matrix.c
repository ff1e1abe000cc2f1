#include "opt/gemm/matrix.h"

static opt_side side_of(const opt_tensor *tensor, const opt_side_axes *list) {
    opt_side side = {.extents = {1}, .length = 1};
    for (int i = list->count - 1; i >= 0; i--) {
        const int64_t extent = tensor->shape[list->axes[i]];
        const int64_t stride = tensor->strides[list->axes[i]];
        const int inner = side.count - 1;
        if (extent == 1) {
            continue;
        }
        side.length *= extent;
        side.has_scales |= list->axes[i] == tensor->quantized_axis;
        if (inner >= 0 && stride == side.extents[inner] * side.strides[inner]) {
            side.extents[inner] *= extent;
        } else {
            side.extents[side.count] = extent;
            side.strides[side.count++] = stride;
        }
    }
    side.count += side.count == 0;
    return side;
}

opt_matrix opt_matrix_of(const opt_view *view, const opt_side_axes *first,
                         const opt_side_axes *second) {
    const opt_tensor *tensor = &view->tensor;
    return (opt_matrix){
        .origin = {.address = view->base,
                   .dtype = tensor->dtype,
                   .scales = tensor->scales,
                   .zero_points = tensor->zero_points},
        .sides = {side_of(tensor, first), side_of(tensor, second)},
        .source = view->source,
    };
}

static int64_t side_offset(const opt_side *side, int64_t index) {
    int64_t offset = 0;
    for (int axis = 0; axis < side->count - 1; axis++) {
        offset += index % side->extents[axis] * side->strides[axis];
        index /= side->extents[axis];
    }
    return offset + index * side->strides[side->count - 1];
}

opt_sheet opt_matrix_sheet(const opt_matrix *matrix, const opt_range part[2]) {
    opt_sheet sheet = {.origin = matrix->origin, .source = matrix->source};
    for (int i = 0; i < 2; i++) {
        const opt_side *side = &matrix->sides[i];
        const int64_t first = part[i].begin;
        sheet.origin.address += side_offset(side, first);
        if (side->has_scales) {
            sheet.origin.scales += first;
            sheet.origin.zero_points += first;
        }
        sheet.lengths[i] =
            opt_min(opt_range_length(part[i]), side->extents[0] - first % side->extents[0]);
        sheet.strides[i] = side->strides[0];
        sheet.has_scales[i] = side->has_scales;
    }
    return sheet;
}
