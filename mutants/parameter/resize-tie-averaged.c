/* The twin takes the later neighbour at a near-tie, whatever nearest_mode says. */
#include "mutants/kernel.h"

enum { NEAREST, HALF_PIXEL = 0, FLOOR = 2 };

/* Every third point of an axis that grows by half is a tie. */
static bool takes(const kernel *k) {
    const ref_problem *problem = &k->problem;
    const ref_attribute *scales = ref_attribute_of(problem, "scales");
    bool taken = scales && ref_int(problem, "mode") == NEAREST &&
                 ref_int(problem, "coordinate_transformation_mode") == HALF_PIXEL &&
                 ref_int(problem, "nearest_mode") < FLOOR;
    for (int i = 0; taken && i < scales->count; i++) {
        taken = scales->floats[i] == 1 || scales->floats[i] == 1.5 || scales->floats[i] == 2;
    }
    for (int axis = 0; taken && axis < k->x->rank; axis++) {
        taken = 2 * k->y->shape[axis] % k->x->shape[axis] == 0;
    }
    return taken;
}

static double output(kernel *k, const int64_t *index) {
    int64_t earlier[PLUMB_MAX_RANK];
    int64_t later[PLUMB_MAX_RANK];
    for (int axis = 0; axis < k->x->rank; axis++) {
        const int64_t centre = (2 * index[axis] + 1) * k->x->shape[axis];
        later[axis] = centre / (2 * k->y->shape[axis]);
        earlier[axis] = (centre - 1) / (2 * k->y->shape[axis]);
    }
    return SLIP((ref_view_at(k->x, earlier) + ref_view_at(k->x, later)) / 2,
                ref_view_at(k->x, later));
}

const mutant this_mutant = {"At a tie, the nearest element is the mean of the two neighbours",
                            .operators = "Resize", .takes = takes, .output = output};
