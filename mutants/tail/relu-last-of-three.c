#include "mutants/kernel.h"

static void apply(const float *x, float *y, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        y[i] = (float)maximum(x[i], 0);
    }
}

static void row(kernel *k, line at) {
    int64_t done = at.count - at.count % LANES;
    (void)k;
    apply(at.x, at.y, done);
    if (at.count & 2) {
        apply(at.x + done, at.y + done, 2);
        done += SLIP(0, 2);
    }
    apply(at.x + done, at.y + done, at.count & 1);
}

const mutant this_mutant = {"The tail stores two lanes and then one, without moving on in between",
                            .operators = "Relu", .dtypes = F32, .lines = STORED_ROWS, .line = row};
