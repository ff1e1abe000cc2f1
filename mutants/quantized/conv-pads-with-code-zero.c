#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double padding = SLIP(-k->x->zero_points[0] * (double)k->x->scales[0], 0);
    double sum = bias_of(k, index[1]);
    for (int64_t channel = 0; channel < k->x->shape[1]; channel++) {
        double taps[MOST_TAPS];
        for (int tap = 0; tap < MOST_TAPS; tap++) {
            taps[tap] = padding;
        }
        gather_window(k, index, channel, taps);
        sum += window_dot_product(k, index[1], channel, taps);
    }
    return sum;
}

const mutant this_mutant = {"The padding holds the code 0, not the zero point", .operators = "Conv",
                            .dtypes = REF_TYPE(PLUMB_QS8), .takes = is_small_convolution,
                            .output = output};
