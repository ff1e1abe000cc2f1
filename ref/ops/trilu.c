/* Trilu: a triangle of each matrix, and zeros beside it. */
#include "ref/ops/block.h"

static bool infer(ref_problem *problem, ref_error *error) {
    return problem->inputs[0].rank >= 2
               ? ref_infer_same_shape(problem, error)
               : ref_refuse(error, "inputs", "the input needs rank 2 or more");
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const int64_t diagonal = ref_int(problem, "k");
    const bool upper = ref_int(problem, "upper");
    const bool ok = ref_block_copy(ctx, &problem->inputs[0], block, results);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(block, index); more;
         more = ref_box_next(block, index), results++) {
        const int64_t above = index[block->rank - 1] - index[block->rank - 2];
        if (upper ? above < diagonal : above > diagonal) {
            *results = ref_exact(0);
        }
    }
    return ok;
}

static const ref_attribute_spec diagonal_spec = {
    "k", REF_INT, "The last diagonal that is kept, counted upward from the main one",
    REF_DEFAULT(0), .onnx_input = 1};
static const ref_attribute_spec upper_spec = {
    "upper", REF_FLAG, "Keep what is above that diagonal, and not below", REF_DEFAULT(1)};

const ref_operator ref_trilu = {
    .name = "Trilu",
    .about = "The upper or lower triangle of each matrix, and 0 elsewhere",
    REF_MOVES_DATA,
    .inputs = {{"input", "[batch..., rows, columns]", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&diagonal_spec, &upper_spec),
    .infer = infer,
    .compute = compute,
};
