#include "mutants/attention.h"

static void adjust(const kernel *k, query *q) {
    if (!ref_attribute_of(&k->problem, "scale")) {
        q->scale = 1 / sqrt((double)SLIP(k->y, k->x)->shape[3]);
    }
}

static void run(kernel *k) {
    attend(k, (attention_parts){.adjust = adjust});
}

const mutant this_mutant = {"The default scale comes from the head size of the values",
                            .operators = "Attention", PLAIN_ATTENTION, .run = run};
