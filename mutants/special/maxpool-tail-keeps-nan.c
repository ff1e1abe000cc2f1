/* The twin skips every NaN, as ONNX's reference does. To do so only in places follows no reading.
 */
#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const bool in_tail = index[1] >= k->x->shape[1] / LANES * LANES;
    double taps[MOST_TAPS];
    double largest = -INFINITY;
    for (int64_t tap = 0; tap < MOST_TAPS; tap++) {
        taps[tap] = -INFINITY;
    }
    gather_window(k, index, index[1], taps);
    for (int64_t tap = 0; tap < MOST_TAPS; tap++) {
        largest = SLIP(in_tail, false) ? maximum(largest, taps[tap]) : fmax(largest, taps[tap]);
    }
    return largest;
}

const mutant this_mutant = {"Whole vectors of channels skip a NaN, and the tail keeps it",
                            .operators = "MaxPool", .dtypes = F32, .takes = has_small_window,
                            .output = output};
