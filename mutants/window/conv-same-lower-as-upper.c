#include "mutants/kernel.h"

enum { SAME_UPPER = 1, SAME_LOWER = 2 };

static void run(kernel *k) {
    ref_attribute *rule = attribute(k, "auto_pad");
    if (rule && rule->ints[0] == SAME_LOWER) {
        rule->ints[0] = SLIP(SAME_UPPER, SAME_LOWER);
    }
    compute_all(k);
}

const mutant this_mutant = {"SAME_LOWER puts the odd pad at the end, as SAME_UPPER does",
                            .operators = "Conv", .run = run};
