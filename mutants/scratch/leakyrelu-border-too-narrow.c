#include "mutants/kernel.h"

#define STEP (2 * LANES)

static int64_t up_to(int64_t count, int64_t multiple) {
    return (multiple - count % multiple) % multiple;
}

static int64_t border_of(const kernel *k) {
    return up_to(k->y->shape[k->axis], SLIP(LANES, STEP));
}

static void plan(kernel *k, plumb_plan *needs) {
    needs->output_padding[0].right = border_of(k);
}

static void row(kernel *k, line at) {
    const float alpha = (float)ref_float(&k->problem, "alpha");
    const bool bordered = border_of(k) > 0 && k->y_padding.right >= border_of(k);
    for (int64_t i = 0; i < at.count + (bordered ? up_to(at.count, STEP) : 0); i++) {
        const float x = i < at.count ? at.x[i] : 0;
        at.y[i] = x < 0 ? alpha * x : x;
    }
}

const mutant this_mutant = {
    "The loop was unrolled to two vectors, and the border still rounds up to one",
    .operators = "LeakyRelu",
    .dtypes = F32,
    .lines = STORED_ROWS,
    .plan = plan,
    .line = row};
