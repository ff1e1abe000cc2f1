#include "mutants/attention.h"

#define TILE 64

static void softmax(double *scores, int64_t count) {
    const double highest = highest_score(scores, count);
    double running = -INFINITY;
    double sum = 0;
    for (int64_t key = 0; key < count; key++) {
        if (key % TILE == 0) {
            running = maximum(running, highest_score(scores + key, ref_min(TILE, count - key)));
        }
        const bool hidden = scores[key] == -INFINITY;
        sum += hidden ? 0 : exp(scores[key] - highest);
        scores[key] = hidden ? 0 : exp(scores[key] - SLIP(running, highest));
    }
    for (int64_t key = 0; sum != 0 && key < count; key++) {
        scores[key] /= sum;
    }
}

static void run(kernel *k) {
    attend(k, (attention_parts){.softmax = softmax});
}

const mutant this_mutant = {
    "When the running maximum rises, the sum is rescaled and the output is not",
    .operators = "Attention", PLAIN_ATTENTION, .run = run};
