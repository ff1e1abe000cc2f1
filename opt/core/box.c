#include "opt/core/box.h"

static int64_t saturated_end(int64_t start, int64_t extent) {
    int64_t end = 0;
    return __builtin_add_overflow(start, opt_max(extent, 0), &end) ? INT64_MAX : end;
}

opt_box opt_box_clamp(const plumb_region *region, const opt_tensor *tensor) {
    opt_box box = {.rank = tensor->rank};
    for (int axis = 0; axis < tensor->rank; axis++) {
        box.axes[axis] = (opt_range){0, tensor->shape[axis]};
        if (region) {
            const int64_t end = saturated_end(region->start[axis], region->shape[axis]);
            box.axes[axis] = opt_range_within(region->start[axis], end, box.axes[axis]);
        }
    }
    return box;
}

int64_t opt_box_elements(const opt_box *box) {
    int64_t elements = 1;
    for (int axis = 0; axis < box->rank; axis++) {
        elements *= opt_range_length(box->axes[axis]);
    }
    return elements;
}

bool opt_box_is_empty(const opt_box *box) {
    return opt_box_elements(box) == 0;
}

opt_box opt_box_unsqueeze(const opt_box *box, int position, int count) {
    opt_box view = *box;
    view.rank += count;
    for (int axis = position; axis < view.rank; axis++) {
        view.axes[axis] = axis < position + count ? (opt_range){0, 1} : box->axes[axis - count];
    }
    return view;
}

void opt_box_index(const opt_box *box, int64_t ordinal, int64_t *index) {
    for (int axis = box->rank - 1; axis >= 0; axis--) {
        const int64_t length = opt_range_length(box->axes[axis]);
        index[axis] = box->axes[axis].begin + ordinal % length;
        ordinal /= length;
    }
}
