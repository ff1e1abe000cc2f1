#include "ref/ops/broadcast.h"

#include <inttypes.h>

/* Counted from the last axis. */
static int64_t extent_from_end(const ref_view *view, int distance) {
    return distance < view->rank ? view->shape[view->rank - 1 - distance] : 1;
}

bool ref_broadcast_shape(ref_view *result, const ref_view *operand, ref_error *error) {
    const ref_view before = *result;
    result->rank = before.rank > operand->rank ? before.rank : operand->rank;
    for (int distance = 0; distance < result->rank; distance++) {
        const int64_t a = extent_from_end(&before, distance);
        const int64_t b = extent_from_end(operand, distance);
        if (a != b && a != 1 && b != 1) {
            return ref_refuse(error, "inputs",
                              "the extents %" PRId64 " and %" PRId64 " do not broadcast", a, b);
        }
        result->shape[result->rank - 1 - distance] = a == 1 ? b : a;
    }
    return true;
}

bool ref_broadcasts_to(const ref_view *operand, const ref_view *target) {
    bool fits = operand->rank <= target->rank;
    for (int distance = 0; distance < operand->rank; distance++) {
        const int64_t extent = extent_from_end(operand, distance);
        fits = fits && (extent == 1 || extent == extent_from_end(target, distance));
    }
    return fits;
}

ref_view ref_broadcast_view(const ref_view *operand, const ref_view *target) {
    const int added = target->rank - operand->rank;
    int sources[PLUMB_MAX_RANK];
    for (int axis = 0; axis < target->rank; axis++) {
        sources[axis] = axis < added || operand->shape[axis - added] == 1 ? -1 : axis - added;
    }
    ref_view view = ref_view_with_axes(operand, target->rank, sources);
    for (int axis = 0; axis < view.rank; axis++) {
        view.shape[axis] = target->shape[axis];
    }
    return view;
}

void ref_draw_broadcast(ref_problem *problem, int input, const ref_view *target,
                        const ref_draw *draw) {
    const ref_view whole = *target;
    ref_view *operand = &problem->inputs[input];
    const bool fewer_axes = ref_draw_percent(draw, "drops axes", input, 40);
    const bool repeats = ref_draw_percent(draw, "repeats", input, 50);
    operand->rank =
        fewer_axes ? (int)ref_draw_below(draw, "axes kept", input, whole.rank + 1) : whole.rank;
    for (int distance = 0; distance < operand->rank; distance++) {
        const int which = input * PLUMB_MAX_RANK + distance;
        operand->shape[operand->rank - 1 - distance] =
            repeats && ref_draw_percent(draw, "repeats along", which, 50)
                ? 1
                : extent_from_end(&whole, distance);
    }
}

void ref_conform_broadcast(ref_problem *problem, const ref_draw *draw) {
    const bool first_is_whole = ref_draw_percent(draw, "first is whole", 0, 60);
    for (int input = problem->input_count - 1; input >= first_is_whole; input--) {
        ref_draw_broadcast(problem, input, &problem->inputs[0], draw);
    }
}

bool ref_infer_broadcast(ref_problem *problem, ref_error *error) {
    problem->reads = problem->input_count;
    problem->output.rank = 0;
    for (int input = 0; input < problem->input_count; input++) {
        if (!ref_broadcast_shape(&problem->output, &problem->inputs[input], error)) {
            return false;
        }
    }
    return true;
}
