/* GatherElements and GatherND: each output is the element of the data that the indices name. */
#include "ref/ops/block.h"
#include "ref/ops/indexing.h"
#include "ref/ops/propagate.h"

static bool infer(ref_problem *problem, ref_error *error) {
    ref_box shape;
    if (!ref_chosen_shape(problem, &shape, error)) {
        return false;
    }
    problem->output.rank = shape.rank;
    memcpy(problem->output.shape, shape.shape, sizeof shape.shape);
    return true;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_indexing how = ref_indexing_of(problem);
    int64_t index[PLUMB_MAX_RANK];
    int64_t place[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        *results++ = ref_indexed_place(&how, index, place)
                         ? ref_exact(ref_read_at(ctx, how.data, place))
                         : ref_undefined(problem);
    }
    return true;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    if (input == REF_INDICES_INPUT) {
        *range = ref_range_of_indices(problem, false);
    }
}

static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The axis to choose along",
                                             REF_DEFAULT(0), .values = REF_AXIS};
static const ref_attribute_spec batch_axes = {"batch_dims", REF_INT,
                                              "The leading axes that data and indices share",
                                              REF_DEFAULT(0), REF_BETWEEN(0, PLUMB_MAX_RANK - 1)};

const ref_operator ref_gather_elements = {
    .name = "GatherElements",
    .about = "For each index, the element at its place with one coordinate replaced",
    REF_MOVES_DATA,
    .inputs = {{"data", "Rank 1 or more", REF_LIKE_FIRST, 0},
               {"indices", "The same rank; a negative one counts from the end", REF_INDEX,
                REF_PARAMETER}},
    REF_ATTRIBUTES(&axis_spec),
    .infer = infer,
    .conform = ref_conform_indices,
    .compute = compute,
    .fit = fit,
};

const ref_operator ref_gather_nd = {
    .name = "GatherND",
    .about = "The slices of data whose first coordinates the rows of indices give",
    REF_MOVES_DATA,
    .inputs = {{"data", "Rank 1 or more", REF_LIKE_FIRST, 0},
               {"indices", "[..., coordinates]; a negative one counts from the end", REF_LONG_INDEX,
                REF_PARAMETER}},
    REF_ATTRIBUTES(&batch_axes),
    .infer = infer,
    .conform = ref_conform_indices,
    .compute = compute,
    .fit = fit,
};
