/* The twin divides 0 by 0 there, which is as right as any other value. */
#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return has_small_window(k) && !ref_int(&k->problem, "count_include_pad");
}

static void run(kernel *k) {
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&k->region, index); more;
         more = ref_box_next(&k->region, index)) {
        double taps[MOST_TAPS] = {0};
        const int64_t inside = gather_window(k, index, index[1], taps);
        double sum = 0;
        for (int64_t tap = 0; tap < MOST_TAPS; tap++) {
            sum += taps[tap];
        }
        if (SLIP(inside > 0, true)) {
            store(k->y, index, sum / (double)inside);
        }
    }
}

const mutant this_mutant = {
    "A window that holds only padding is skipped, and its output not written",
    .operators = "AveragePool", .dtypes = F32, .takes = takes, .run = run};
