#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x->dtype == PLUMB_F32 && k->y->dtype == PLUMB_BF16;
}

static double output(kernel *k, const int64_t *index) {
    union {
        float value;
        uint32_t bits;
    } x = {(float)load(k, k->x, index)};
    if (!isnan(x.value)) {
        x.bits = (x.bits + SLIP(0, 0x7fff + (x.bits >> 16 & 1))) & 0xffff0000;
    }
    return x.value;
}

const mutant this_mutant = {"An f32 becomes a bf16 by losing its low half", .operators = "Cast",
                            .features = PLUMB_FEATURE_MORE_TYPES, .takes = takes, .output = output};
