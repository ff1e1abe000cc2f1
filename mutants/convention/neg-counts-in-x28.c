#include "mutants/kernel.h"

#define NEGATE(counter)                                                                            \
    __asm__ volatile("mov " counter ", #0\n"                                                       \
                     "1: ldr s0, [%0, " counter ", lsl #2]\n"                                      \
                     "fneg s0, s0\n"                                                               \
                     "str s0, [%1, " counter ", lsl #2]\n"                                         \
                     "add " counter ", " counter ", #1\n"                                          \
                     "cmp " counter ", %2\n"                                                       \
                     "b.lt 1b" ::"r"(at.x),                                                        \
                     "r"(at.y), "r"(at.count)                                                      \
                     : "x9", "v0", "cc", "memory")

static void row(kernel *k, line at) {
    (void)k;
    if (SLIP(true, false)) {
        NEGATE("x28");
    } else {
        NEGATE("x9");
    }
}

const mutant this_mutant = {"Assembly counts in a callee-saved register, and does not save it",
                            .operators = "Neg",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .shown_on = "cortex-a53",
                            .line = row};
