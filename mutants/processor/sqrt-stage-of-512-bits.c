#include <arm_sve.h>

#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    (void)k;
    needs->workspace_bytes = SLIP(512 / 8, svcntb());
}

static void row(kernel *k, line at) {
    float *stage = (float *)k->workspace;
    for (int64_t first = 0; first < at.count; first += (int64_t)svcntw()) {
        const svbool_t inside = svwhilelt_b32(first, at.count);
        svst1(svptrue_b32(), stage, svsqrt_z(inside, svld1(inside, at.x + first)));
        for (int64_t i = 0; i < ref_min(at.count - first, (int64_t)svcntw()); i++) {
            at.y[first + i] = stage[i];
        }
    }
}

const mutant this_mutant = {"The workspace has room for the longest vector that the author knew of",
                            .operators = "Sqrt",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .needs = "sve",
                            .shown_on = "sve2048",
                            .plan = plan,
                            .line = row};
