#include "ref/box.h"

bool ref_shape_fits(int rank, const int64_t *shape) {
    int64_t count = 1;
    for (int axis = 0; axis < rank; axis++) {
        if (shape[axis] < 0 || __builtin_mul_overflow(count, ref_max(shape[axis], 1), &count) ||
            count > REF_MAX_ELEMENTS) {
            return false;
        }
    }
    return true;
}

int64_t ref_box_count(const ref_box *box) {
    return ref_box_step(box, -1);
}

ref_box ref_box_cut(const ref_box *box, const plumb_region *region) {
    ref_box cut = *box;
    for (int axis = 0; region && axis < box->rank; axis++) {
        const int64_t end =
            ref_min(box->start[axis] + box->shape[axis], region->start[axis] + region->shape[axis]);
        cut.start[axis] = ref_max(box->start[axis], region->start[axis]);
        cut.shape[axis] = ref_max(end - cut.start[axis], 0);
    }
    return cut;
}

bool ref_box_first(const ref_box *box, int64_t *index) {
    for (int axis = 0; axis < box->rank; axis++) {
        index[axis] = box->start[axis];
    }
    return ref_box_count(box) > 0;
}

bool ref_box_next(const ref_box *box, int64_t *index) {
    for (int axis = box->rank - 1; axis >= 0; axis--) {
        if (++index[axis] < box->start[axis] + box->shape[axis]) {
            return true;
        }
        index[axis] = box->start[axis];
    }
    return false;
}

int64_t ref_box_position(const ref_box *box, const int64_t *index) {
    int64_t position = 0;
    for (int axis = 0; axis < box->rank; axis++) {
        position = position * box->shape[axis] + index[axis] - box->start[axis];
    }
    return position;
}

int64_t ref_box_step(const ref_box *box, int axis) {
    int64_t step = 1;
    for (int inner = axis + 1; inner < box->rank; inner++) {
        step *= box->shape[inner];
    }
    return step;
}

ref_blocks ref_blocks_in_order(const ref_box *box, const int *order, int64_t most_elements) {
    ref_blocks blocks = {.whole = *box, .count = 1};
    int64_t room = most_elements;
    for (int turn = 0; turn < box->rank; turn++) {
        const int axis = order[turn];
        blocks.shape[axis] = ref_max(ref_min(box->shape[axis], room), 1);
        blocks.count *= ref_ceil_div(box->shape[axis], blocks.shape[axis]);
        room /= blocks.shape[axis];
    }
    return blocks;
}

ref_blocks ref_blocks_of(const ref_box *box, int64_t most_elements) {
    /* Axis 1, then from the last axis down to 2, then axis 0. */
    int order[PLUMB_MAX_RANK] = {0};
    for (int turn = 0; turn < box->rank - 1; turn++) {
        order[turn] = turn == 0 ? 1 : box->rank - turn;
    }
    return ref_blocks_in_order(box, order, most_elements);
}

ref_box ref_block_at(const ref_blocks *blocks, int64_t number) {
    const ref_box *whole = &blocks->whole;
    ref_box block = {.rank = whole->rank};
    for (int axis = whole->rank - 1; axis >= 0; axis--) {
        const int64_t along = ref_ceil_div(whole->shape[axis], blocks->shape[axis]);
        const int64_t offset = number % along * blocks->shape[axis];
        block.start[axis] = whole->start[axis] + offset;
        block.shape[axis] = ref_min(blocks->shape[axis], whole->shape[axis] - offset);
        number /= along;
    }
    return block;
}
