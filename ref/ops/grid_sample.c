/* GridSample: the input at the points of a grid, whose coordinates run from -1 to 1. */
#include "ref/ops/blend.h"
#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

enum { X, GRID };
enum { LINEAR, NEAREST, CUBIC };
enum { ZEROS, BORDER, REFLECTION };
/* With cubic and border, ONNX's reference moves a point that is outside the image onto its edge.
 * The text says only that the border's values continue. */
enum { MOVES_POINT, CONTINUES_BORDER, BORDER_READINGS };

#define CUBIC_SLOPE (-0.75)
#define COORDINATE_ROUNDINGS 4
/* A cubic's four, and one more on each side for a point that strays. */
#define MOST_TAPS 6

typedef struct {
    int64_t mode, padding;
    bool aligned;
} sampler;

static sampler sampler_of(const ref_problem *problem) {
    return (sampler){ref_int(problem, "mode"), ref_int(problem, "padding_mode"),
                     ref_int(problem, "align_corners")};
}

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[X];
    const ref_view *grid = &problem->inputs[GRID];
    const sampler how = sampler_of(problem);
    if (x->rank < 3 || grid->rank != x->rank || grid->shape[0] != x->shape[0] ||
        grid->shape[x->rank - 1] != x->rank - 2) {
        return ref_refuse(error, "inputs",
                          "X is [N, C, spatial...], and grid [N, as many axes..., their number]");
    }
    ref_infer_same_shape(problem, error);
    for (int axis = 2; axis < x->rank; axis++) {
        if (x->shape[axis] == 0) {
            return ref_refuse(error, "inputs", "an empty image cannot be sampled");
        }
        problem->output.shape[axis] = grid->shape[axis - 1];
        problem->reads *= how.mode == NEAREST ? 1 : how.mode == LINEAR ? 2 : 4;
    }
    problem->work = 16 * (problem->reads + x->rank);
    problem->readings = how.mode == CUBIC && how.padding == BORDER ? BORDER_READINGS : 1;
    return true;
}

static ref_result point_of(const ref_context *ctx, const sampler *how, double coordinate,
                           int64_t extent) {
    const double span = (double)(extent - how->aligned);
    const double point = ((coordinate + 1) * span - !how->aligned) / 2;
    const bool exact = ctx->declared.steps == REF_IN_F32 && ref_fits_f32(coordinate + 1) &&
                       ref_fits_f32(coordinate * span) && ref_fits_f32((coordinate + 1) * span) &&
                       ref_fits_f32(point);
    /* A reflection divides by the span, and takes the point from its multiple. */
    const bool reflects = how->padding == REFLECTION && fabs(coordinate) > 1;
    const double size = (fabs(coordinate) + 1) * span / 2 + 1;
    return ref_within(point, exact && !reflects
                                 ? 0
                                 : (COORDINATE_ROUNDINGS << reflects) * ctx->steps.unit * size);
}

/* The element that stands at an index outside the image too, or -1 for a zero. */
static int64_t padded_index(const sampler *how, int64_t index, int64_t extent) {
    if (index >= 0 && index < extent) {
        return index;
    }
    if (how->padding != REFLECTION || extent == 1) {
        return how->padding == ZEROS ? -1 : index < 0 ? 0 : extent - 1;
    }
    const int64_t period = 2 * (extent - how->aligned);
    const int64_t phase = (index % period + period) % period;
    return phase < extent ? phase : period - phase - !how->aligned;
}

static ref_result moved_inside(const ref_context *ctx, const sampler *how, ref_result point,
                               int64_t extent, int axis) {
    const double last = (double)(extent - 1);
    const double beyond = fmax(-point.value, point.value - last) - (how->aligned ? 0 : 0.5);
    const bool flips = fabs(beyond) < point.bound && ref_chooses(ctx, REF_OTHER_NEIGHBOUR << axis);
    return (beyond > 0) != flips ? ref_within(fmin(fmax(point.value, 0), last), point.bound)
                                 : point;
}

/* Returns their count, or -1 if the point is too uncertain to judge. */
static int taps_at(const ref_context *ctx, const sampler *how, double coordinate, int64_t extent,
                   int axis, ref_tap *taps) {
    ref_result point = point_of(ctx, how, coordinate, extent);
    const double outside = MOST_TAPS;
    if (how->padding != REFLECTION &&
        fmax(-point.value, point.value - (double)extent) - point.bound > outside) {
        point = ref_exact(point.value < 0 ? -outside : (double)extent + outside);
    }
    if (!isfinite(coordinate) || point.bound >= 0.5 ||
        fabs(point.value) > (double)REF_MAX_ELEMENTS) {
        return -1;
    }
    if (how->mode == NEAREST) {
        const double lower = nearbyint(point.value - point.bound);
        const double upper = nearbyint(point.value + point.bound);
        double taken = nearbyint(point.value);
        if (lower != upper && ref_chooses(ctx, REF_OTHER_NEIGHBOUR << axis)) {
            taken = taken == lower ? upper : lower;
        }
        *taps = (ref_tap){padded_index(how, (int64_t)taken, extent), 1, 0};
        return taps->index >= 0;
    }
    if (how->mode == CUBIC && how->padding == BORDER && ctx->declared.reading == MOVES_POINT) {
        point = moved_inside(ctx, how, point, extent, axis);
    }
    /* A kernel that moves the point onto the border reads the next element too. One that reflects
     * the point, and not its taps, must move it so in the outer half of an element. */
    if (how->mode == LINEAR && how->padding == REFLECTION && !how->aligned) {
        point.value = fabs(remainder(point.value + 0.5, 2 * (double)extent)) - 0.5;
    }
    if (how->mode == LINEAR &&
        (how->padding == BORDER || (how->padding == REFLECTION && !how->aligned))) {
        point.value = fmin(fmax(point.value, 0), (double)(extent - 1));
    }
    const ref_filter filter = {how->mode == CUBIC, CUBIC_SLOPE};
    const double reach = ref_filter_reach(filter) + point.bound;
    int count = 0;
    for (int64_t i = (int64_t)ceil(point.value - reach); (double)i <= point.value + reach; i++) {
        taps[count] = ref_filter_tap(ctx, filter, padded_index(how, i, extent),
                                     ref_within((double)i - point.value, point.bound));
        count += taps[count].index >= 0;
    }
    return (int)ref_join_taps(taps, count);
}

static ref_result sample_at(const ref_context *ctx, const ref_problem *problem, const sampler *how,
                            const int64_t *index) {
    const ref_view *x = &problem->inputs[X];
    ref_tap taps[PLUMB_MAX_RANK][MOST_TAPS];
    ref_taps axes[PLUMB_MAX_RANK];
    int64_t at[PLUMB_MAX_RANK] = {index[0]};
    int64_t nearest[PLUMB_MAX_RANK];
    bool is_padding = false;
    memcpy(at + 1, index + 2, (x->rank - 2) * sizeof *at);
    for (int axis = 0; axis < x->rank; axis++) {
        taps[axis][0] = (ref_tap){index[axis], 1, 0};
        axes[axis] = (ref_taps){taps[axis], 1};
        if (axis >= 2) {
            /* A point lists its coordinates from the last axis to the first. */
            at[x->rank - 1] = x->rank - 1 - axis;
            axes[axis].count = taps_at(ctx, how, ref_read_at(ctx, &problem->inputs[GRID], at),
                                       x->shape[axis], axis, taps[axis]);
        }
        if (axes[axis].count < 0) {
            return ref_unjudged();
        }
        is_padding |= axes[axis].count == 0;
        nearest[axis] = taps[axis][0].index;
    }
    return is_padding             ? ref_exact(0)
           : how->mode == NEAREST ? ref_exact(ref_read_at(ctx, x, nearest))
                                  : ref_blend(ctx, x, axes);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const sampler how = sampler_of(problem);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        *results++ = sample_at(ctx, problem, &how, index);
    }
    return true;
}

/* Some points lie outside. Under the exact fill some are ties, or on an edge. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    if (input == GRID) {
        const double reach = sampler_of(problem).padding == REFLECTION ? 3.5 : 1.25;
        *range = (ref_range){.low = -reach, .high = reach, .levels = 64};
    } else {
        ref_range_shrink(range, ref_largest_output(problem) / 8);
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    ref_view *grid = &problem->inputs[GRID];
    for (int axis = 1; axis < grid->rank; axis++) {
        grid->shape[axis] = axis < grid->rank - 1 ? ref_draw_extent(draw, "grid", axis)
                                                  : ref_max(grid->rank - 2, 0);
    }
}

static const char *const modes[] = {"linear", "nearest", "cubic", NULL};
static const char *const paddings[] = {"zeros", "border", "reflection", NULL};
static const ref_attribute_spec mode = {"mode", REF_WORD, "How a point draws on its neighbours",
                                        REF_DEFAULT_WORD("linear", modes)};
static const ref_attribute_spec padding = {"padding_mode", REF_WORD, "What lies outside",
                                           REF_DEFAULT_WORD("zeros", paddings)};
static const ref_attribute_spec corners = {
    "align_corners", REF_FLAG, "-1 and 1 are the centres of the outer elements, not their edges",
    REF_DEFAULT(0)};

const ref_operator ref_grid_sample = {
    .name = "GridSample",
    .about = "The input at the points of a grid",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0},
               {"grid", "[N, points on as many axes..., coordinates], the last axis's first",
                REF_REAL, REF_PARAMETER}},
    REF_ATTRIBUTES(&mode, &padding, &corners),
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};
