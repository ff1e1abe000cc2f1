/* Col2Im: each column of the input is a block, which is added to the image where its window lies.
 */
#include <inttypes.h>

#include "ref/operator.h"

#define MOST_SPATIAL (PLUMB_MAX_RANK - 2)

typedef struct {
    int rank;
    int64_t block[MOST_SPATIAL], windows[MOST_SPATIAL];
    int64_t stride[MOST_SPATIAL], dilation[MOST_SPATIAL], pad[MOST_SPATIAL];
    int64_t block_size, window_count;
} geometry;

static bool describe(const ref_problem *problem, geometry *g, ref_error *error) {
    *g = (geometry){ref_attribute_of(problem, "image_shape")->count, .block_size = 1,
                    .window_count = 1};
    if (g->rank < 1 || g->rank > MOST_SPATIAL) {
        return ref_refuse(error, "image_shape", "image_shape has 1 to %d extents", MOST_SPATIAL);
    }
    for (int i = 0; i < g->rank; i++) {
        g->block[i] = ref_int_at(problem, "block_shape", i);
        g->stride[i] = ref_int_at(problem, "strides", i);
        g->dilation[i] = ref_int_at(problem, "dilations", i);
        g->pad[i] = ref_int_at(problem, "pads", i);
        const int64_t padded = g->pad[i] + ref_int_at(problem, "image_shape", i) +
                               ref_int_at(problem, "pads", g->rank + i);
        if (!ref_shape_fits(2, (const int64_t[]){g->block[i], g->dilation[i]}) ||
            (g->block[i] - 1) * g->dilation[i] >= padded) {
            return ref_refuse(error, "block_shape", "a block spans more than the padded image");
        }
        g->windows[i] = (padded - 1 - (g->block[i] - 1) * g->dilation[i]) / g->stride[i] + 1;
        if (!ref_shape_fits(i + 1, g->block) || !ref_shape_fits(i + 1, g->windows)) {
            return ref_refuse(error, "image_shape", "the blocks have over 2^48 elements");
        }
        g->block_size *= g->block[i];
        g->window_count *= g->windows[i];
    }
    return true;
}

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    geometry g;
    if (!describe(problem, &g, error)) {
        return false;
    }
    if (x->rank != 3 || x->shape[1] % g.block_size != 0 || x->shape[2] != g.window_count) {
        return ref_refuse(error, "inputs", "the input must be [N, C * %" PRId64 ", %" PRId64 "]",
                          g.block_size, g.window_count);
    }
    problem->output.rank = 2 + g.rank;
    problem->output.shape[0] = x->shape[0];
    problem->output.shape[1] = x->shape[1] / g.block_size;
    for (int i = 0; i < g.rank; i++) {
        problem->output.shape[2 + i] = ref_int_at(problem, "image_shape", i);
    }
    problem->terms = g.block_size;
    return true;
}

/* The window in which that element of a block lies on `position`, or -1. */
static int64_t window_of(const geometry *g, const int64_t *position, const int64_t *tap) {
    int64_t window = 0;
    for (int i = 0; i < g->rank; i++) {
        const int64_t start = position[i] + g->pad[i] - tap[i] * g->dilation[i];
        if (start < 0 || start % g->stride[i] != 0 || start / g->stride[i] >= g->windows[i]) {
            return -1;
        }
        window = window * g->windows[i] + start / g->stride[i];
    }
    return window;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    geometry g;
    ref_error unused;
    describe(problem, &g, &unused);
    ref_box taps = {.rank = g.rank};
    memcpy(taps.shape, g.block, sizeof g.block);
    int64_t index[PLUMB_MAX_RANK];
    int64_t tap[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        ref_sum sum = {.without_factors = true};
        int64_t source[] = {index[0], index[1] * g.block_size, 0};
        for (bool taps_left = ref_box_first(&taps, tap); taps_left;
             taps_left = ref_box_next(&taps, tap), source[1]++) {
            source[2] = window_of(&g, index + 2, tap);
            if (source[2] >= 0) {
                ref_sum_add(&sum, ref_read_at(ctx, x, source));
            }
        }
        *results++ = sum.count > 1 ? ref_sum_result(ctx, &sum, x->grain)
                                   : ref_exact(sum.total + sum.not_finite);
    }
    return true;
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    ref_view *x = &problem->inputs[0];
    const int rank = ref_attribute_of(problem, "image_shape")->count;
    int64_t image[REF_MAX_LIST];
    for (int i = 0; i < rank; i++) {
        image[i] =
            ref_max(ref_draw_extent(draw, "image", i), ref_int_at(problem, "block_shape", i));
    }
    ref_set_ints(problem, "image_shape", rank, image);
    geometry g;
    ref_error unused;
    const int64_t channels = ref_draw_extent(draw, "channels", 0);
    if (describe(problem, &g, &unused) &&
        ref_shape_fits(2, (const int64_t[]){channels, g.block_size})) {
        x->rank = 3;
        x->shape[0] = ref_draw_extent(draw, "batch", 0);
        x->shape[1] = channels * g.block_size;
        x->shape[2] = g.window_count;
    }
}

#define FOR_EACH_AXIS(least) REF_PER_ITEM_OF("image_shape"), REF_AT_LEAST(least)

static const ref_attribute_spec image_shape = {
    "image_shape", REF_INTS,        "The spatial extents of the output",
    REF_REQUIRED,  REF_AT_LEAST(1), .onnx_input = 1};
static const ref_attribute_spec block_shape = {
    "block_shape", REF_INTS,         "The extents of a block",
    REF_REQUIRED,  FOR_EACH_AXIS(1), .onnx_input = 2};
static const ref_attribute_spec strides = {"strides", REF_INTS, "Steps between blocks",
                                           REF_DEFAULT(1), FOR_EACH_AXIS(1)};
static const ref_attribute_spec dilations = {"dilations", REF_INTS, "Steps within a block",
                                             REF_DEFAULT(1), FOR_EACH_AXIS(1)};
static const ref_attribute_spec pads = {
    "pads",         REF_INTS,         "Padding before each spatial axis, then after each",
    REF_DEFAULT(0), FOR_EACH_AXIS(0), .both_ends = true};

const ref_operator ref_col2im = {
    .name = "Col2Im",
    .about = "An image, as the sum of the blocks that a sliding window would cut from it",
    .dtypes = REF_FLOATING,
    .inputs = {{"input", "[N, C * elements of a block, blocks]", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&image_shape, &block_shape, &strides, &dilations, &pads),
    .infer = infer,
    .conform = conform,
    .compute = compute,
};
