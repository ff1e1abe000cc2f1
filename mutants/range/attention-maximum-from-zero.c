#include "mutants/attention.h"

static void softmax(double *scores, int64_t count) {
    softmax_about(scores, count, maximum(highest_score(scores, count), SLIP(0, -INFINITY)));
}

static void run(kernel *k) {
    attend(k, (attention_parts){.softmax = softmax});
}

const mutant this_mutant = {"The running maximum starts at 0", .operators = "Attention",
                            PLAIN_ATTENTION, .run = run};
