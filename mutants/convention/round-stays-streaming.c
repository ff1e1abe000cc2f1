#include "mutants/streaming.h"

static bool takes(const kernel *k) {
    return line_count(k) == 1;
}

static void run(kernel *k) {
    const line at = line_at(k, 0);
    if (SLIP(true, false)) {
        STREAM_LINE(at, "frintn", SMSTOP_ZA);
    } else {
        STREAM_LINE(at, "frintn", SMSTOP);
    }
}

const mutant this_mutant = {"The path for one row turns off ZA, and not streaming mode",
                            .operators = "Round",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .needs = "sme",
                            .shown_on = "sme512",
                            .takes = takes,
                            .run = run};
