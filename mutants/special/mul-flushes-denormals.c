#include <float.h>

#include "mutants/kernel.h"

static double flushed(double value) {
    return fabs(value) < FLT_MIN ? SLIP(copysign(0, value), value) : value;
}

static double output(kernel *k, const int64_t *index) {
    return flushed(flushed(load(k, k->x, index)) * flushed(load(k, k->w, index)));
}

const mutant this_mutant = {"Denormals are flushed to zero, and the backend does not declare it",
                            .operators = "Mul", .dtypes = F32, .output = output};
