#include <arm_sve.h>

#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    const int64_t lanes = SLIP(8, (int64_t)svcntw());
    const svbool_t all = svptrue_b32();
    int64_t i = 0;
    (void)k;
    for (; i + lanes <= at.count; i += lanes) {
        svst1(all, at.y + i, svsub_x(all, svld1(all, at.x + i), svld1(all, at.w + i)));
    }
    for (; i < at.count; i++) {
        at.y[i] = at.x[i] - at.w[i];
    }
}

const mutant this_mutant = {"The loop moves on by 8 lanes, as many as the author's processor had",
                            .operators = "Sub",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .needs = "sve",
                            .shown_on = "sve512",
                            .line = row};
