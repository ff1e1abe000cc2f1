/* Boxes of logical coordinates, and the ways to walk them. */
#ifndef REF_BOX_H
#define REF_BOX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "plumbline.h"

/* No tensor has more elements, so an element count times a small factor cannot overflow. */
#define REF_MAX_ELEMENTS (INT64_C(1) << 48)

typedef struct {
    int rank;
    int64_t start[PLUMB_MAX_RANK];
    int64_t shape[PLUMB_MAX_RANK];
} ref_box;

static inline int64_t ref_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t ref_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t ref_ceil_div(int64_t numerator, int64_t divisor) {
    return numerator / divisor + (numerator % divisor > 0);
}

/* Whether no extent is negative and the nonzero ones multiply to at most REF_MAX_ELEMENTS. */
bool ref_shape_fits(int rank, const int64_t *shape);

int64_t ref_box_count(const ref_box *box);

/* The part of `region` that lies in `box`; all of `box` if `region` is NULL. */
ref_box ref_box_cut(const ref_box *box, const plumb_region *region);

/* Row-major walk: for (bool more = ref_box_first(..); more; more = ref_box_next(..)) */
bool ref_box_first(const ref_box *box, int64_t *index);
bool ref_box_next(const ref_box *box, int64_t *index);

/* The row-major position of `index` in the box, and how far a step along `axis` moves it. */
int64_t ref_box_position(const ref_box *box, const int64_t *index);
int64_t ref_box_step(const ref_box *box, int axis);

/* A box cut into blocks of at most a given number of elements. */
typedef struct {
    ref_box whole;
    int64_t shape[PLUMB_MAX_RANK];
    int64_t count;
} ref_blocks;

/* Room goes to the axes in the given order, so the first of them is cut last. */
ref_blocks ref_blocks_in_order(const ref_box *box, const int *order, int64_t most_elements);

/* Axis 1 is cut last, since the channels of one position tend to share their inputs. */
ref_blocks ref_blocks_of(const ref_box *box, int64_t most_elements);
ref_box ref_block_at(const ref_blocks *blocks, int64_t number);

#endif
