#include "mutants/attention.h"

static double score(const kernel *k, const query *q, int64_t key) {
    double sum = 0;
    for (int64_t channel = 0; channel < k->x->shape[3]; channel++) {
        sum += score_term(k, q, key, channel);
        sum = k->x->dtype == PLUMB_F16 ? SLIP(ref_round(PLUMB_F16, sum), sum) : sum;
    }
    return masked(k, q, key, capped(k, sum * q->scale));
}

static void run(kernel *k) {
    attend(k, (attention_parts){.score = score});
}

const mutant this_mutant = {"Q times K is summed in f16", .operators = "Attention", PLAIN_ATTENTION,
                            .run = run};
