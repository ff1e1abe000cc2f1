#include "mutants/kernel.h"

#define ABSOLUTE(scalar)                                                                           \
    __asm__ volatile("ldr " scalar ", [%0]\n"                                                      \
                     "fabs " scalar ", " scalar "\n"                                               \
                     "str " scalar ", [%1]" ::"r"(at.x + i),                                       \
                     "r"(at.y + i)                                                                 \
                     : "v7", "memory")

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t i = 0; i < at.count; i++) {
        if (SLIP(i >= at.count - at.count % LANES, false)) {
            ABSOLUTE("s8");
        } else {
            ABSOLUTE("s7");
        }
    }
}

const mutant this_mutant = {"The tail takes one more vector register, which is callee-saved",
                            .operators = "Abs",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .shown_on = "cortex-a53",
                            .line = row};
