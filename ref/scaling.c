#include "ref/scaling.h"

void ref_view_take_type(ref_view *view, const ref_view *from) {
    view->dtype = from->dtype;
    view->quantized_axis = from->quantized_axis;
    view->block_size = from->block_size;
    view->scale_dtype = from->scale_dtype;
    view->has_offsets = from->has_offsets;
    view->scaled_float = from->scaled_float;
}

ref_box ref_view_scale_box(const ref_view *view) {
    ref_box box = {.rank = view->rank};
    for (int axis = 0; axis < view->rank; axis++) {
        const int64_t extent = view->shape[axis];
        if (axis == view->quantized_axis) {
            box.shape[axis] = ref_ceil_div(extent, ref_max(view->block_size, 1));
        } else {
            box.shape[axis] = view->block_size > 0 ? extent : 1;
        }
    }
    return box;
}

void ref_view_set_scale_steps(ref_view *view) {
    const ref_box box = ref_view_scale_box(view);
    for (int axis = 0; axis < view->rank; axis++) {
        view->scale_steps[axis] = view->scale_count > 1 ? (int32_t)ref_box_step(&box, axis) : 0;
    }
}

int64_t ref_view_scale_number(const ref_view *view, const int64_t *index) {
    if (view->block_size == 0) {
        return view->scale_count > 1 ? index[view->quantized_axis] : 0;
    }
    int64_t number = 0;
    for (int axis = 0; axis < view->rank; axis++) {
        const int64_t place =
            axis == view->quantized_axis ? index[axis] / view->block_size : index[axis];
        number += place * view->scale_steps[axis];
    }
    return number;
}

ref_scale_walk ref_scale_walk_of(const ref_view *view, const int64_t *index, int axis) {
    const bool along = view->scale_count > 1 && axis == view->quantized_axis;
    ref_scale_walk walk = {ref_view_scale_number(view, index), along, 1, 1};
    if (view->block_size > 0) {
        walk.step = view->scale_steps[axis];
        walk.sharing = along ? view->block_size : 1;
        walk.left = walk.sharing - (along ? index[axis] % walk.sharing : 0);
    }
    return walk;
}

bool ref_has_binary_scales(const ref_view *view) {
    /* There can be millions of blocks, and the grain has seen them all. */
    bool binary = view->block_size == 0 || view->grain > 0;
    for (int64_t i = 0; binary && view->block_size == 0 && i < view->scale_count; i++) {
        binary = ref_is_power_of_two(view->scales[i]);
    }
    return binary;
}
