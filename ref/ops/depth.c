/* DepthToSpace and SpaceToDepth trade channels for square blocks of positions. */
#include <stddef.h>

#include "ref/ops/block.h"

enum { N, C, H, W, RANK };
enum { DCR, CRD };

/* Its square is the most elements that a tensor may have. */
#define MOST_SIZE (1 << 24)
#define SIZE_RULE "blocksize is below 1, or too large"

static bool check(ref_problem *problem, ref_error *error) {
    const int64_t size = ref_int(problem, "blocksize");
    if (problem->inputs[0].rank != RANK) {
        return ref_refuse(error, "inputs", "the input must be [N, C, H, W]");
    }
    /* So that an extent times its square fits. */
    const ref_view *x = &problem->inputs[0];
    const int64_t longest = ref_max(x->shape[C], ref_max(x->shape[H], x->shape[W]));
    if (longest > INT64_MAX / (size * size)) {
        return ref_refuse(error, "blocksize", SIZE_RULE);
    }
    return ref_infer_same_shape(problem, error);
}

static bool infer_to_space(ref_problem *problem, ref_error *error) {
    const int64_t size = ref_int(problem, "blocksize");
    int64_t *shape = problem->output.shape;
    if (!check(problem, error)) {
        return false;
    }
    if (shape[C] % (size * size) != 0) {
        return ref_refuse(error, "blocksize", "the square of blocksize must divide the channels");
    }
    shape[C] /= size * size;
    shape[H] *= size;
    shape[W] *= size;
    return true;
}

static bool infer_to_depth(ref_problem *problem, ref_error *error) {
    const int64_t size = ref_int(problem, "blocksize");
    int64_t *shape = problem->output.shape;
    if (!check(problem, error)) {
        return false;
    }
    if (shape[H] % size != 0 || shape[W] % size != 0) {
        return ref_refuse(error, "blocksize", "blocksize must divide the height and the width");
    }
    shape[C] *= size * size;
    shape[H] /= size;
    shape[W] /= size;
    return true;
}

static bool compute_to_space(const ref_context *ctx, const ref_problem *problem,
                             const ref_box *block, ref_result *results) {
    const int64_t size = ref_int(problem, "blocksize");
    const int64_t channels = problem->output.shape[C];
    const int64_t mode = ref_int(problem, "mode");
    int64_t at[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, at); more; more = ref_box_next(block, at)) {
        const int64_t cell = at[H] % size * size + at[W] % size;
        const int64_t channel = mode == DCR ? cell * channels + at[C] : at[C] * size * size + cell;
        const int64_t source[RANK] = {at[N], channel, at[H] / size, at[W] / size};
        *results++ = ref_exact(ref_read_at(ctx, &problem->inputs[0], source));
    }
    return true;
}

static bool compute_to_depth(const ref_context *ctx, const ref_problem *problem,
                             const ref_box *block, ref_result *results) {
    const int64_t size = ref_int(problem, "blocksize");
    const int64_t channels = problem->inputs[0].shape[C];
    int64_t at[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, at); more; more = ref_box_next(block, at)) {
        const int64_t cell = at[C] / channels;
        const int64_t source[RANK] = {at[N], at[C] % channels, at[H] * size + cell / size,
                                      at[W] * size + cell % size};
        *results++ = ref_exact(ref_read_at(ctx, &problem->inputs[0], source));
    }
    return true;
}

static const char *const modes[] = {"DCR", "CRD", NULL};
static const ref_attribute_spec blocksize = {
    "blocksize",         REF_INT, "The side of a block", REF_REQUIRED, REF_BETWEEN(1, MOST_SIZE),
    .refusal = SIZE_RULE};
static const ref_attribute_spec mode_spec = {
    "mode", REF_WORD, "CRD has the cells of a block in neighbouring channels",
    REF_DEFAULT_WORD("DCR", modes)};

/* An axis that would grow too long is left to be refused. */
static void multiply(ref_problem *problem, int axis) {
    int64_t *extent = &problem->inputs[0].shape[axis];
    const int64_t size = ref_int(problem, "blocksize");
    *extent *= ref_shape_fits(2, (const int64_t[]){*extent, size}) ? size : 1;
}

static void conform_to_space(ref_problem *problem, const ref_draw *draw) {
    (void)draw;
    multiply(problem, C);
    multiply(problem, C);
}

static void conform_to_depth(ref_problem *problem, const ref_draw *draw) {
    (void)draw;
    multiply(problem, H);
    multiply(problem, W);
}

const ref_operator ref_depth_to_space = {
    .name = "DepthToSpace",
    .about = "Channels spread into blocks of positions",
    REF_MOVES_DATA,
    .inputs = {{"input", "[N, C, H, W]", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&blocksize, &mode_spec, NULL},
    .infer = infer_to_space,
    .conform = conform_to_space,
    .compute = compute_to_space,
};

const ref_operator ref_space_to_depth = {
    .name = "SpaceToDepth",
    .about = "Blocks of positions stacked into channels",
    REF_MOVES_DATA,
    .inputs = {{"input", "[N, C, H, W]", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&blocksize, NULL},
    .infer = infer_to_depth,
    .conform = conform_to_depth,
    .compute = compute_to_depth,
};
