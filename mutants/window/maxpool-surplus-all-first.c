/* The twin cuts a negative total of pads to 0, which is one reading of ONNX. */
#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    double taps[MOST_TAPS];
    double largest = -INFINITY;
    for (int64_t tap = 0; tap < MOST_TAPS; tap++) {
        taps[tap] = -INFINITY;
    }
    gather_window(k, index, index[1], taps);
    for (int64_t tap = 0; tap < MOST_TAPS; tap++) {
        largest = maximum(largest, taps[tap]);
    }
    return largest;
}

static void run(kernel *k) {
    for (int i = 0; i < k->window.taps.rank; i++) {
        ref_window_axis *axis = &k->window.axes[i];
        const int64_t total = axis->pad_before + axis->pad_after;
        if (total < 0) {
            axis->pad_before = SLIP(total, 0);
            axis->pad_after = total - axis->pad_before;
        }
    }
    each_output(k, output);
}

const mutant this_mutant = {"The inputs that SAME windows leave out are all taken from the start",
                            .operators = "MaxPool", .takes = has_small_window, .run = run};
