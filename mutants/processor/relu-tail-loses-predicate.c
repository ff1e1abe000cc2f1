#include <arm_sve.h>

#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t i = 0; i < at.count; i += (int64_t)svcntw()) {
        const svbool_t inside = svwhilelt_b32(i, at.count);
        const svfloat32_t results = svmax_z(inside, svld1(inside, at.x + i), 0);
        svst1(SLIP(svptrue_b32(), inside), at.y + i, results);
    }
}

const mutant this_mutant = {"The last vector is loaded under its predicate, and stored without",
                            .operators = "Relu",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .needs = "sve",
                            .shown_on = "sve256",
                            .line = row};
