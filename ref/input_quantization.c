#include "ref/input_quantization.h"

_Static_assert(sizeof(ref_input_quantization) == sizeof(int32_t), "it is one field");

bool ref_may_quantize_input(const ref_problem *problem) {
    return problem->op->flags & REF_PRODUCT &&
           ref_is_among(problem->inputs[0].dtype, REF_FLOATING) &&
           ref_is_among(problem->inputs[1].dtype, REF_SCALABLE);
}

bool ref_slides_a_window(const ref_problem *problem) {
    return ref_attribute_named(problem->op, "kernel_shape") != NULL;
}

int ref_summed_axis(const ref_problem *problem) {
    return ref_slides_a_window(problem) ? 1
           : ref_int(problem, "transA") ? 0
                                        : problem->inputs[0].rank - 1;
}

int ref_summed_axis_of_matrix(const ref_problem *problem) {
    return (int)ref_max(problem->inputs[1].rank - 2, 0) + (int)ref_int(problem, "transB");
}

ref_box ref_input_group(const ref_problem *problem, ref_input_quantization how, const ref_view *x,
                        int axis) {
    ref_box group = ref_view_box(x);
    for (int other = 0; how.sharing != REF_WHOLE_TENSOR && other < group.rank; other++) {
        if (how.sharing != REF_WHOLE_ROW) {
            group.shape[other] = other == axis ? how.sharing : 1;
        } else if (ref_slides_a_window(problem) ? other == 0 : other != axis) {
            group.shape[other] = 1;
        }
    }
    return group;
}
