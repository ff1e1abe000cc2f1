#include "mutants/kernel.h"

enum { PYTORCH_HALF_PIXEL = 2 };

static void run(kernel *k) {
    ref_attribute *mode = attribute(k, "coordinate_transformation_mode");
    if (mode && mode->ints[0] == PYTORCH_HALF_PIXEL) {
        mode->ints[0] = SLIP(0, PYTORCH_HALF_PIXEL);
    }
    compute_all(k);
}

const mutant this_mutant = {
    "pytorch_half_pixel is taken for half_pixel, which differs at an extent of 1",
    .operators = "Resize", .run = run};
