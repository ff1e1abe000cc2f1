#include "harness/data/peaks.h"

#include "harness/base/hash.h"

/* A mask covers what comes before a place of an even kind, and after one of an odd kind. */
enum { LAST, FIRST, IN_LAST_VECTOR, IN_LAST_TILE, ANYWHERE, AT_BLOCK_EDGE };
_Static_assert(AT_BLOCK_EDGE + 1 == PLACE_KINDS, "each kind has its turn");

#define VECTOR 4
#define TILE 64
/* It shares no factor with the number of kinds. */
#define WHOLE_GROUP_PERIOD 7

group_marks group_marks_of(const ref_problem *problem, bool masks) {
    group_marks marks = {ref_view_box(&problem->inputs[0]), problem->group_axes, 1, 1,
                         .lowest = problem->seeks_lowest,   .masks = masks};
    for (int axis = 0; axis < marks.whole.rank; axis++) {
        *(marks.axes >> axis & 1 ? &marks.length : &marks.count) *= marks.whole.shape[axis];
    }
    return marks.length > 1 && marks.count > 0 ? marks : (group_marks){0};
}

group_marks mask_marks_of(const ref_view *mask) {
    const int64_t length = mask->rank > 0 ? mask->shape[mask->rank - 1] : 0;
    if (length < 2) {
        return (group_marks){0};
    }
    return (group_marks){
        ref_view_box(mask), 1U << (mask->rank - 1),    length, ref_view_count(mask) / length,
        .masks = true,      .masks_whole_groups = true};
}

static int64_t place_of(int64_t kind, int64_t length, uint64_t state) {
    switch (kind) {
    case LAST:
        return length - 1;
    case FIRST:
        return 0;
    case IN_LAST_VECTOR:
        return hash_draw(&state, ref_max(length - VECTOR, 0), length - 2);
    case IN_LAST_TILE:
        return hash_draw(&state, ref_max(length - TILE, 0), length - 1);
    case ANYWHERE:
        return hash_draw(&state, 0, length - 1);
    default: {
        const int64_t block = INT64_C(1) << hash_draw(&state, 0, ilogb((double)(length - 1)));
        return (length - 1) / block * block - hash_draw(&state, 0, 1);
    }
    }
}

bool is_marked(const group_marks *marks, uint64_t key, int64_t index) {
    /* Of the group among the groups, and of the element within it. */
    int64_t numbers[2] = {0, 0};
    int64_t steps[2] = {1, 1};
    for (int axis = marks->whole.rank - 1; axis >= 0; axis--) {
        const int64_t extent = marks->whole.shape[axis];
        const unsigned within = marks->axes >> axis & 1;
        numbers[within] += index % extent * steps[within];
        steps[within] *= extent;
        index /= extent;
    }
    const int64_t turn = marks->first_kind + numbers[0];
    if (marks->masks_whole_groups && turn % WHOLE_GROUP_PERIOD == WHOLE_GROUP_PERIOD - 1) {
        return true;
    }
    const int64_t kind = turn % PLACE_KINDS;
    const int64_t place = place_of(kind, marks->length, hash_at(~key, turn));
    return !marks->masks ? numbers[1] == place : kind % 2 ? numbers[1] > place : numbers[1] < place;
}
