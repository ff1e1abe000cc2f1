#include <stdlib.h>
#include <string.h>

#include "mutants/kernel.h"

enum { REFLECT = 1 };

static bool takes(const kernel *k) {
    const ref_attribute *axes = ref_attribute_of(&k->problem, "axes");
    bool grows = axes && ref_int(&k->problem, "mode") == REFLECT;
    for (int i = 0; grows && i < 2 * axes->count; i++) {
        grows = ref_int_at(&k->problem, "pads", i) >= 0;
    }
    return grows;
}

static double output(kernel *k, const int64_t *index) {
    const ref_attribute *axes = attribute(k, "axes");
    int64_t source[PLUMB_MAX_RANK];
    memcpy(source, index, sizeof source);
    for (int i = 0; i < axes->count; i++) {
        const int64_t axis = (axes->ints[i] + k->x->rank) % k->x->rank;
        const int64_t last = k->x->shape[axis] - 1;
        const int64_t distance = llabs(index[axis] - ref_int_at(&k->problem, "pads", i));
        const int64_t folded = SLIP(ref_min(distance, 2 * last), distance % ref_max(2 * last, 1));
        source[axis] = folded > last ? 2 * last - folded : folded;
    }
    return ref_view_at(k->x, source);
}

const mutant this_mutant = {"A pad that is wider than the axis is reflected only once",
                            .operators = "Pad", .takes = takes, .output = output};
