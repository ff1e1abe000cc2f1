#include "mutants/attention.h"

static void adjust(const kernel *k, query *q) {
    (void)k;
    q->mask_head = SLIP(q->key_head, q->head);
}

static void run(kernel *k) {
    attend(k, (attention_parts){.adjust = adjust});
}

const mutant this_mutant = {"The mask is indexed by the head of the keys", .operators = "Attention",
                            PLAIN_ATTENTION, .run = run};
