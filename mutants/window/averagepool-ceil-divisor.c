#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return has_small_window(k) && ref_int(&k->problem, "count_include_pad");
}

static double output(kernel *k, const int64_t *index) {
    double taps[MOST_TAPS] = {0};
    double sum = 0;
    int64_t divisor = 1;
    gather_window(k, index, index[1], taps);
    for (int tap = 0; tap < MOST_TAPS; tap++) {
        sum += taps[tap];
    }
    for (int i = 0; i < k->window.taps.rank; i++) {
        const ref_window_axis *axis = &k->window.axes[i];
        const int64_t room =
            axis->pad_before + axis->input + axis->pad_after - index[2 + i] * axis->stride;
        divisor *= SLIP(axis->kernel, ref_min(axis->kernel, ref_ceil_div(room, axis->dilation)));
    }
    return sum / (double)divisor;
}

const mutant this_mutant = {"In ceil mode, the part of a window past the padding is counted too",
                            .operators = "AveragePool", .dtypes = REALS, .takes = takes,
                            .output = output};
