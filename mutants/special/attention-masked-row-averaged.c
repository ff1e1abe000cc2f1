#include "mutants/attention.h"

#include <float.h>

static void softmax(double *scores, int64_t count) {
    for (int64_t key = 0; key < count; key++) {
        scores[key] = scores[key] == -INFINITY ? SLIP(-FLT_MAX, -INFINITY) : scores[key];
    }
    softmax_about(scores, count, highest_score(scores, count));
}

static void run(kernel *k) {
    attend(k, (attention_parts){.softmax = softmax});
}

const mutant this_mutant = {
    "Masking gives the lowest number, so a row with no key gets the mean of V",
    .operators = "Attention", PLAIN_ATTENTION, .run = run};
