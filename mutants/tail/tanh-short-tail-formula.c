/* Lambert's continued fraction. */
#include "mutants/kernel.h"

static float fraction(double x, int depth) {
    double below = 2 * depth + 1;
    for (int level = depth - 1; level >= 0; level--) {
        below = 2 * level + 1 + x * x / below;
    }
    return (float)(fabs(x) > 10 ? copysign(1, x) : x / below);
}

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = fraction(at.x[i], i < at.count - at.count % LANES ? 24 : SLIP(7, 24));
    }
}

const mutant this_mutant = {
    "The scalar tail still has an older, shorter approximation than the vector body",
    .operators = "Tanh", .dtypes = F32, .lines = STORED_ROWS, .line = row};
