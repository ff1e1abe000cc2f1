/* A box of logical indices inside a tensor. */
#ifndef OPT_CORE_BOX_H
#define OPT_CORE_BOX_H

#include "opt/core/sizes.h"
#include "opt/core/tensor.h"

typedef struct {
    int rank;
    opt_range axes[PLUMB_MAX_RANK];
} opt_box;

/* The part of `region` that lies inside the tensor; all of the tensor if `region` is NULL. */
opt_box opt_box_clamp(const plumb_region *region, const opt_tensor *tensor);

int64_t opt_box_elements(const opt_box *box);
bool opt_box_is_empty(const opt_box *box);

/* The counterpart of opt_tensor_unsqueeze. */
opt_box opt_box_unsqueeze(const opt_box *box, int position, int count);

/* The index of the box's element number `ordinal`, counted with the last axis fastest. */
void opt_box_index(const opt_box *box, int64_t ordinal, int64_t *index);

/* Steps `index` to the next element in that order. After the last, it is back at the first and
 * the answer is false. */
static inline bool opt_box_next(const opt_box *box, int64_t *index) {
    for (int axis = box->rank - 1; axis >= 0; axis--) {
        if (++index[axis] < box->axes[axis].end) {
            return true;
        }
        index[axis] = box->axes[axis].begin;
    }
    return false;
}

#endif
