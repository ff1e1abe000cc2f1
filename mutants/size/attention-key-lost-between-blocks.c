#include "mutants/attention.h"

#define BLOCK 1024

static void softmax(double *scores, int64_t count) {
    for (int64_t end = BLOCK; end < count; end += BLOCK) {
        scores[end - 1] = SLIP(-INFINITY, scores[end - 1]);
    }
    softmax_about(scores, count, highest_score(scores, count));
}

static void run(kernel *k) {
    attend(k, (attention_parts){.softmax = softmax});
}

const mutant this_mutant = {"A long cache goes in blocks, each of which stops one key early",
                            .operators = "Attention", PLAIN_ATTENTION, .run = run};
