#include "mutants/kernel.h"

/* The axis on which one stored row follows another. */
static int row_axis(const kernel *k) {
    const int last = k->x->rank - 1;
    return k->x->packed_axis == last ? last - 1 : last;
}

static bool takes(const kernel *k) {
    return k->x->dtype == PLUMB_QU4 && k->x->rank > 1 && k->x->packed_axis >= 0 &&
           k->x->strides[row_axis(k)] == (k->x->shape[k->x->packed_axis] + 1) / 2;
}

static double output(kernel *k, const int64_t *index) {
    const int rows = row_axis(k);
    const int packed = k->x->packed_axis;
    int64_t plane[PLUMB_MAX_RANK];
    memcpy(plane, index, k->x->rank * sizeof *plane);
    plane[rows] = plane[packed] = 0;
    const int64_t pitch = SLIP(k->x->shape[packed], 2 * k->x->strides[rows]);
    const int64_t nibble = index[rows] * pitch + index[packed];
    const uint8_t byte = ref_view_address(k->x, plane)[nibble / 2];
    return dequantized(k->x, nibble % 2 ? byte >> 4 : byte & 15,
                       ref_view_scale_number(k->x, index));
}

const mutant this_mutant = {
    "A row of nibbles is taken to start where the last one ended, not on a byte",
    .operators = "DequantizeLinear", .features = ANY_MIX, .takes = takes, .output = output};
