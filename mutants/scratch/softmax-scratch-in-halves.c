#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    needs->workspace_bytes =
        k->x->shape[k->axis] * SLIP(ref_format_of(k->x->dtype)->bytes, (int64_t)sizeof(float));
}

static void normalize(kernel *k, line at) {
    softmax_with_scratch(k, at, (float *)k->workspace);
}

const mutant this_mutant = {"Scratch that holds f32 is sized by the tensor's own type",
                            .operators = "Softmax", .lines = OPERATOR_AXIS, .plan = plan,
                            .line = normalize};
