#include "ref/ops/block.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ref/ops/propagate.h"

bool ref_infer_same_shape(ref_problem *problem, ref_error *error) {
    (void)error;
    problem->output.rank = problem->inputs[0].rank;
    memcpy(problem->output.shape, problem->inputs[0].shape, sizeof problem->output.shape);
    return true;
}

void ref_set_shape(ref_view *view, int rank, const int64_t *shape) {
    view->rank = rank;
    memcpy(view->shape, shape, rank * sizeof *shape);
}

bool ref_has_shape(const ref_view *view, int rank, const int64_t *shape) {
    return view->rank == rank && memcmp(view->shape, shape, rank * sizeof *shape) == 0;
}

ref_shape_words ref_shape_text(const ref_view *view) {
    ref_shape_words words = {"[]"};
    for (int axis = 0, length = 1; axis < view->rank; axis++) {
        length += snprintf(words.text + length, sizeof words.text - length, "%" PRId64 "%s",
                           view->shape[axis], axis < view->rank - 1 ? ", " : "]");
    }
    return words;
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

bool ref_read_first(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    if (problem->running) {
        return problem->running->read(problem->running, ctx, block, results);
    }
    const double error = ref_conversion_error(&problem->inputs[0]);
    double *values = ref_block_values(ctx, &problem->inputs[0], block);
    if (!values) {
        return false;
    }
    for (int64_t i = ref_box_count(block) - 1; i >= 0; i--) {
        ref_put(&results[i], ref_element(values[i], error));
    }
    free(values);
    return true;
}

bool ref_read_and_apply(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                        ref_result *results) {
    return ref_read_first(ctx, problem, block, results) &&
           problem->op->apply(ctx, problem, block, results);
}
