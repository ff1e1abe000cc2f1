#include "mutants/attention.h"

static double score(const kernel *k, const query *q, int64_t key) {
    const double raw = scaled_score(k, q, key);
    return SLIP(capped(k, masked(k, q, key, raw)), masked(k, q, key, capped(k, raw)));
}

static void run(kernel *k) {
    attend(k, (attention_parts){.score = score});
}

const mutant this_mutant = {"The cap comes after the mask, and lets hidden keys back in",
                            .operators = "Attention", PLAIN_ATTENTION, .run = run};
