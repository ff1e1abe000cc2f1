#include "mutants/attention.h"

static void adjust(const kernel *k, query *q) {
    (void)k;
    q->visible += q->past > 0 ? SLIP(1, 0) : 0;
}

static void run(kernel *k) {
    attend(k, (attention_parts){.adjust = adjust});
}

const mutant this_mutant = {"After a cache, each query sees one key too many",
                            .operators = "Attention", PLAIN_ATTENTION, .run = run};
