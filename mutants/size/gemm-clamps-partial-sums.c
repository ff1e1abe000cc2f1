#include "mutants/kernel.h"

#define BLOCK_DEPTH 256

static bool takes(const kernel *k) {
    return k->problem.attribute_count == 1 && ref_attribute_of(&k->problem, "clamp");
}

static double clamped(kernel *k, double value) {
    const double *limits = attribute(k, "clamp")->floats;
    return value < limits[0] ? limits[0] : value > limits[1] ? limits[1] : value;
}

static double output(kernel *k, const int64_t *index) {
    const ref_view *addend = &k->problem.inputs[2];
    const int64_t depth = k->x->shape[1];
    double sum = addend->present ? load(k, addend, index) : 0;
    for (int64_t first = 0; first < depth; first += BLOCK_DEPTH) {
        sum = SLIP(first ? clamped(k, sum) : sum, sum);
        sum += partial_product(k, index, first, ref_min(first + BLOCK_DEPTH, depth));
    }
    return clamped(k, sum);
}

const mutant this_mutant = {"The fused clamp is applied after each block of the depth",
                            .operators = "Gemm", .dtypes = F32, .takes = takes, .output = output};
