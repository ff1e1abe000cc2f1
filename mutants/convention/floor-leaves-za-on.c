#include "mutants/streaming.h"

static void row(kernel *k, line at) {
    (void)k;
    if (SLIP(true, false)) {
        STREAM_LINE(at, "frintm", SMSTOP_SM);
    } else {
        STREAM_LINE(at, "frintm", SMSTOP);
    }
}

const mutant this_mutant = {"It turns on streaming mode and ZA, and turns off only the first",
                            .operators = "Floor",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .needs = "sme",
                            .shown_on = "sme512",
                            .line = row};
