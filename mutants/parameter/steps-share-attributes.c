#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_attribute_of(&k->problem, "then3.alpha") != NULL;
}

static void run(kernel *k) {
    attribute(k, "then3.alpha")->floats[0] =
        ref_float(&k->problem, SLIP("then1.alpha", "then3.alpha"));
    compute_all(k);
}

const mutant this_mutant = {"Two steps of one operator share the attributes of the first",
                            .operators = "MatMul+LeakyRelu+Sub+LeakyRelu+Sub", .takes = takes,
                            .run = run};
