#include "harness/judge/spread.h"

#include <stdlib.h>
#include <string.h>

int64_t common_divisor(int64_t a, int64_t b) {
    return b == 0 ? llabs(a) : common_divisor(b, a % b);
}

map_frame map_frame_of(const ref_view *output) {
    map_frame frame = {-1, -1, 1, 1};
    for (int axis = output->rank - 1; axis >= 0 && frame.row_axis < 0; axis--) {
        if (output->shape[axis] > 1 && frame.column_axis < 0) {
            frame.column_axis = axis;
            frame.columns = ref_min(output->shape[axis], MAP_COLUMNS);
        } else if (output->shape[axis] > 1) {
            frame.row_axis = axis;
            frame.rows = ref_min(output->shape[axis], MAP_ROWS);
        }
    }
    return frame;
}

static void widen(spread *bad, int axis, int64_t first, int64_t last, int64_t step) {
    if (bad->step[axis] != 1) {
        bad->step[axis] =
            common_divisor(common_divisor(first - bad->first[axis], step), bad->step[axis]);
    }
    bad->first[axis] = ref_min(bad->first[axis], first);
    bad->last[axis] = ref_max(bad->last[axis], last);
}

static int64_t cell_of(const ref_view *output, const int64_t *index, int axis, int64_t cells) {
    return axis < 0 ? 0 : index[axis] * cells / output->shape[axis];
}

static int digits_of(double ratio) {
    int digits = 1;
    for (int64_t limit = 10; digits < 9 && !(ratio < (double)limit); limit *= 10) {
        digits++;
    }
    return digits;
}

void spread_note(spread *bad, const ref_view *output, const int64_t *index, double ratio,
                 bool unwritten) {
    if (!bad->any) {
        bad->any = true;
        memcpy(bad->first, index, output->rank * sizeof *index);
    }
    int64_t depth = output->rank < 2 ? 0 : INT64_MAX;
    for (int axis = 0; axis < output->rank; axis++) {
        widen(bad, axis, index[axis], index[axis], 0);
        if (axis >= output->rank - 2) {
            depth = ref_min(depth, ref_min(index[axis], output->shape[axis] - 1 - index[axis]));
        }
    }
    bad->depth = ref_max(bad->depth, depth);
    const map_frame frame = map_frame_of(output);
    uint8_t *cell = &bad->map[cell_of(output, index, frame.row_axis, frame.rows)]
                             [cell_of(output, index, frame.column_axis, frame.columns)];
    *cell = ref_max(*cell, unwritten ? MAP_UNWRITTEN : digits_of(ratio));
}

void spread_merge(spread *into, const spread *part) {
    if (!part->any) {
        return;
    }
    if (!into->any) {
        *into = *part;
        return;
    }
    for (int axis = 0; axis < PLUMB_MAX_RANK; axis++) {
        widen(into, axis, part->first[axis], part->last[axis], part->step[axis]);
    }
    into->depth = ref_max(into->depth, part->depth);
    for (int row = 0; row < MAP_ROWS; row++) {
        for (int column = 0; column < MAP_COLUMNS; column++) {
            into->map[row][column] = ref_max(into->map[row][column], part->map[row][column]);
        }
    }
}
