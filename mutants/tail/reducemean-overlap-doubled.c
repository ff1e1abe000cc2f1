#include "mutants/kernel.h"

static void mean(kernel *k, line at) {
    const int64_t tile = 4 * LANES;
    const int64_t body = at.count - at.count % tile;
    const int64_t tail = body > 0 && body < at.count ? SLIP(at.count - tile, body) : body;
    put(k, at, 0, (line_sum(k, at, 0, body) + line_sum(k, at, tail, at.count)) / (double)at.count);
}

const mutant this_mutant = {"The last tile overlaps the one before, as it may for a maximum",
                            .operators = "ReduceMean", .dtypes = REALS, .lines = OPERATOR_AXIS,
                            .line = mean};
