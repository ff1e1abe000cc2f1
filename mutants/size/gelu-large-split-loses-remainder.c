#include "mutants/kernel.h"

/* Less is not worth waking a thread for. */
#define THREADED_ELEMENTS 32768

static void run(kernel *k) {
    const int64_t count = ref_view_count(k->y);
    const bool loses = count > THREADED_ELEMENTS && count % k->threads != 0;
    int64_t last[PLUMB_MAX_RANK];
    for (int axis = 0; axis < k->y->rank; axis++) {
        last[axis] = k->y->shape[axis] - 1;
    }
    const double before = ref_view_at(k->y, last);
    compute_all(k);
    if (SLIP(loses, false)) {
        store(k->y, last, before);
    }
}

const mutant this_mutant = {"A large tensor is split over threads, and the remainder is lost",
                            .operators = "Gelu", .dtypes = F32, .run = run};
