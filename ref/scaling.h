/* Which elements of a view share a scale: all, a channel or a block. */
#ifndef REF_SCALING_H
#define REF_SCALING_H

#include "ref/view.h"

/* Whether its type comes with scales. The integer bias of a quantized product has them besides. */
static inline bool ref_is_scaled(const ref_view *view) {
    return ref_format_of(view->dtype)->quantized || view->scaled_float;
}

/* Whether its scales are more than one positive f32 for the tensor or for each channel of codes. */
static inline bool ref_has_block_scaling(const ref_view *view) {
    return view->block_size > 0 || view->has_offsets || view->scaled_float ||
           view->scale_dtype != PLUMB_SCALE_F32;
}

/* Copies the type, and what shares a scale. */
void ref_view_take_type(ref_view *view, const ref_view *from);

/* The scales that its shape calls for, as an array of its own rank. */
ref_box ref_view_scale_box(const ref_view *view);

/* Call it once a view has its scales. */
void ref_view_set_scale_steps(ref_view *view);

/* Which of the view's scales applies at `index`. */
int64_t ref_view_scale_number(const ref_view *view, const int64_t *index);

/* The same for each element in turn, from `index` on along an axis. */
typedef struct {
    int64_t number, step;
    int64_t left, sharing; /* Elements until the next step, and between two steps. */
} ref_scale_walk;

ref_scale_walk ref_scale_walk_of(const ref_view *view, const int64_t *index, int axis);

static inline void ref_scale_walk_next(ref_scale_walk *walk) {
    if (--walk->left == 0) {
        walk->left = walk->sharing;
        walk->number += walk->step;
    }
}

/* The real value of a stored 0. Any other adds itself times its scale. */
static inline double ref_view_shift(const ref_view *view, int64_t scale_number) {
    return view->offsets ? view->offsets[scale_number]
                         : -view->zero_points[scale_number] * (double)view->scales[scale_number];
}

/* Whether every scale is a power of two, so that no product with one is rounded. */
bool ref_has_binary_scales(const ref_view *view);

#endif
