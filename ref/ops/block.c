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

bool ref_axis_list_of(const ref_problem *problem, const char *name, int fallback_count,
                      ref_axis_list *list, ref_error *error) {
    const ref_attribute *stated = ref_attribute_of(problem, name);
    bool named[PLUMB_MAX_RANK] = {false};
    *list = (ref_axis_list){0};
    for (int i = 0; i < (stated ? stated->count : fallback_count); i++) {
        int axis = 0;
        if (!ref_check_axis(stated ? stated->ints[i] : i, problem->inputs[0].rank, name, &axis,
                            error)) {
            return false;
        }
        if (named[axis]) {
            return ref_refuse(error, name, "%s names axis %d twice", name, axis);
        }
        named[axis] = true;
        list->axes[list->count++] = axis;
    }
    return true;
}
