#include "ref/ops/block.h"

#include <stdlib.h>
#include <string.h>

bool ref_infer_same_shape(ref_problem *problem, ref_error *error) {
    (void)error;
    problem->output.rank = problem->inputs[0].rank;
    memcpy(problem->output.shape, problem->inputs[0].shape, sizeof problem->output.shape);
    return true;
}

double *ref_block_values(const ref_context *ctx, const ref_view *view, const ref_box *block) {
    double *values = malloc(ref_box_count(block) * sizeof *values);
    if (values) {
        ref_read_box(ctx, view, block, values);
    }
    return values;
}

bool ref_block_copy(const ref_context *ctx, const ref_view *view, const ref_box *block,
                    ref_result *results) {
    double *values = ref_block_values(ctx, view, block);
    if (!values) {
        return false;
    }
    for (int64_t i = ref_box_count(block) - 1; i >= 0; i--) {
        ref_put(&results[i], ref_exact(values[i]));
    }
    free(values);
    return true;
}
