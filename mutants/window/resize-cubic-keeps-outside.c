#include "mutants/kernel.h"
#include "ref/backend.h"

static void run(kernel *k) {
    if (SLIP(true, false)) {
        drop_attribute(k, "exclude_outside");
    }
    compute_all(k);
}

const mutant this_mutant = {"Taps outside the image keep their weight under exclude_outside",
                            .operators = "Resize", .features = REF_BACKEND_FEATURES, .run = run};
