#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    const int last = k->x->rank - 1;
    return k->x->dtype == PLUMB_QU4 && last > 0 && k->x_layout == PLUMB_NCHW &&
           k->x->strides[last - 1] == (k->x->shape[last] + 1) / 2;
}

static double output(kernel *k, const int64_t *index) {
    const int last = k->x->rank - 1;
    int64_t plane[PLUMB_MAX_RANK] = {0};
    memcpy(plane, index, (last - 1) * sizeof *plane);
    const int64_t pitch = SLIP(k->x->shape[last], 2 * k->x->strides[last - 1]);
    const int64_t nibble = index[last - 1] * pitch + index[last];
    const uint8_t byte = ref_view_address(k->x, plane)[nibble / 2];
    return dequantized(k->x, nibble % 2 ? byte >> 4 : byte & 15,
                       ref_view_scale_number(k->x, index));
}

const mutant this_mutant = {
    "A row of nibbles is taken to start where the last one ended, not on a byte",
    .operators = "DequantizeLinear", .features = ANY_MIX, .takes = takes, .output = output};
