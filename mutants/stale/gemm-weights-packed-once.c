#include <stdlib.h>
#include <string.h>

#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    (void)needs;
    free(k->kept_memory);
    k->kept_memory = NULL;
}

static void run(kernel *k) {
    const int64_t bytes = ref_format_of(k->w->dtype)->bytes;
    const ref_box whole = ref_view_box(k->w);
    const bool packs = SLIP(!k->kept_memory, true);
    int64_t index[PLUMB_MAX_RANK];
    k->kept_memory = k->kept_memory ? k->kept_memory : malloc(ref_box_count(&whole) * bytes + 1);
    char *packed = k->kept_memory;
    for (bool more = packs && ref_box_first(&whole, index); more;
         more = ref_box_next(&whole, index)) {
        memcpy(packed, ref_view_address(k->w, index), bytes);
        packed += bytes;
    }
    k->w->base = k->kept_memory;
    ref_view_make_dense(k->w);
    compute_all(k);
}

const mutant this_mutant = {"B is packed on the first run, and never again", .operators = "Gemm",
                            .plan = plan, .run = run};
