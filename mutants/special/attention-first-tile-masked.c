#include "mutants/attention.h"

#define TILE 64

static void softmax(double *scores, int64_t count) {
    const double first = highest_score(scores, ref_min(TILE, count));
    const double highest = highest_score(scores, count);
    softmax_about(scores, count, highest + (first == -INFINITY ? SLIP(first - first, 0) : 0));
}

static void run(kernel *k) {
    attend(k, (attention_parts){.softmax = softmax});
}

const mutant this_mutant = {
    "A first tile that is all masked, before one that is not, subtracts infinity from itself",
    .operators = "Attention", PLAIN_ATTENTION, .run = run};
