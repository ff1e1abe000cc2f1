#include "mutants/attention.h"

static void adjust(const kernel *k, query *q) {
    q->key_head = SLIP(q->head % k->w->shape[1], q->key_head);
}

static void run(kernel *k) {
    attend(k, (attention_parts){.adjust = adjust});
}

const mutant this_mutant = {"Heads of keys are dealt to the queries in turn, not in groups",
                            .operators = "Attention", PLAIN_ATTENTION, .run = run};
