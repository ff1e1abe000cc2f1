#include "mutants/kernel.h"

#define LARGEST 57344

static bool takes(const kernel *k) {
    return k->y->dtype == PLUMB_F8E5M2 && !k->y->has_offsets && ref_int(&k->problem, "saturate");
}

static void run(kernel *k) {
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&k->region, index); more;
         more = ref_box_next(&k->region, index)) {
        const double x = load(k, k->x, index) / k->y->scales[ref_view_scale_number(k->y, index)];
        const bool passes_through = SLIP(!isfinite(x), isnan(x));
        const double stored = passes_through ? x : fmin(fmax(x, -LARGEST), LARGEST);
        ref_view_store(k->y, index, 0, 1, &stored, 1);
    }
}

const mutant this_mutant = {"An infinity takes the way of a NaN, past the saturation",
                            .operators = "QuantizeLinear", .features = ANY_MIX, .takes = takes,
                            .run = run};
