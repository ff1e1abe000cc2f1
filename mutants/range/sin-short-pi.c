#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double x = load(k, k->x, index);
    return sin(SLIP(remainder(x, (float)(2 * M_PI)), x));
}

const mutant this_mutant = {"The argument is reduced with a period of one f32", .operators = "Sin",
                            .dtypes = F32, .output = output};
