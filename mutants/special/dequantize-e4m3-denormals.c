#include "mutants/kernel.h"

#define LEAST_NORMAL 0x1p-6

static bool takes(const kernel *k) {
    return k->x->dtype == PLUMB_F8E4M3 && !k->x->has_offsets;
}

static double output(kernel *k, const int64_t *index) {
    double x = stored_at(k->x, index);
    if (x != 0 && fabs(x) < LEAST_NORMAL) {
        x = SLIP((copysign(LEAST_NORMAL, x) + x) / 2, x);
    }
    return x * k->x->scales[ref_view_scale_number(k->x, index)];
}

const mutant this_mutant = {"A denormal of e4m3 gets the leading 1 of a normal number",
                            .operators = "DequantizeLinear", .features = ANY_MIX, .takes = takes,
                            .output = output};
