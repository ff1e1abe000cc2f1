#include "ref/ops/mapping.h"

/* The least magnitude that rounds to infinity. 0 for a type that has none. */
static double overflow_threshold(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return format->floating ? format->highest + ref_half_step(dtype, format->highest) : 0;
}

bool ref_apply_mapping(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                       ref_result *results) {
    ref_mapping *const *map = problem->op->detail;
    const ref_settings given = {
        .alpha = ref_float(problem, "alpha"),
        .beta = ref_float(problem, "beta"),
        .gamma = ref_float(problem, "gamma"),
        .min = ref_float(problem, "min"),
        .max = ref_float(problem, "max"),
        .overflow = problem->running ? 0 : overflow_threshold(problem->output.dtype),
        .approximate = ref_int(problem, "approximate"),
    };
    (*map)(ctx, &given, ref_box_count(block), results);
    return true;
}
