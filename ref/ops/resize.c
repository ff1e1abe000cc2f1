/* Resize: each output coordinate maps to a point of the input, which is rounded or interpolated. */
#include <float.h>
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"
#include "ref/ops/resize_axes.h"

enum { ROUND_PREFER_FLOOR, ROUND_PREFER_CEIL, FLOOR, CEIL };

/* In f32: the scale, its reciprocal, their product with the coordinate, and the shift. */
#define COORDINATE_ROUNDINGS 4
/* On an axis so long that f32 strays further than this, a kernel must use something better. */
#define MOST_SLACK 0.25
/* a + (b - a) * w rounds a difference and a product of up to twice the size, then the sum. */
#define BLEND_ROUNDINGS 5

static bool is_later_form(const ref_problem *problem) {
    return ref_resize_is_filtered(problem) ||
           ref_int(problem, "coordinate_transformation_mode") == CROP;
}

static ref_result cropped_point(const resized_axis *axis, int64_t output) {
    const double last = (double)(axis->input - 1);
    const double share = axis->length > 1 ? (double)output / (axis->length - 1) : 0.5;
    const double start = axis->from * last;
    const double size = fabs(start) + share * (fabs(axis->from) + fabs(axis->to)) * last;
    return ref_within(start + share * (axis->to - axis->from) * last,
                      fmin(2 * COORDINATE_ROUNDINGS * REF_UNIT * size, MOST_SLACK));
}

/* The point of the input for an output coordinate, and how far from it f32 may land. */
static ref_result point_of(const resized_axis *axis, int64_t transformation, int64_t output) {
    if (transformation == CROP) {
        return cropped_point(axis, output);
    }
    const double input = (double)axis->input;
    const double x = (double)output;
    double step = 1 / axis->scale;
    double shift = 0;
    double point = (x + 0.5) / axis->scale - 0.5;
    if (transformation == ASYMMETRIC) {
        point = x / axis->scale;
    } else if (axis->output == 1 &&
               (transformation == ALIGN_CORNERS || transformation == PYTORCH_HALF_PIXEL)) {
        return ref_exact(0);
    } else if (transformation == ALIGN_CORNERS) {
        step = (input - 1) / (axis->length - 1);
        point = x * (input - 1) / (axis->length - 1);
    } else if (transformation == HALF_PIXEL_SYMMETRIC) {
        shift = input / 2 * (1 - (double)axis->output / axis->length);
    }
    /* A kernel may multiply by the input's extent, and then divide by the output's. */
    const double product = transformation == ASYMMETRIC      ? x * input
                           : transformation == ALIGN_CORNERS ? x * (input - 1)
                                                             : (x + 0.5) * input;
    if (ref_is_power_of_two(step) && shift == 0 && (double)(float)product == product) {
        return ref_exact(point);
    }
    /* The shift is a difference of two numbers near half the input's length. */
    const double size = fabs(point) + 1 + (transformation == HALF_PIXEL_SYMMETRIC ? input / 2 : 0);
    return ref_within(point + shift, fmin(COORDINATE_ROUNDINGS * REF_UNIT * size, MOST_SLACK));
}

static double nearest(int64_t rounding, double point) {
    const double choices[] = {[ROUND_PREFER_FLOOR] = ceil(point - 0.5),
                              [ROUND_PREFER_CEIL] = floor(point + 0.5),
                              [FLOOR] = floor(point),
                              [CEIL] = ceil(point)};
    return choices[rounding];
}

/* What one output coordinate draws from an axis. */
typedef struct {
    double point;          /* An element within 1 of it weighs 1 less its distance. */
    int64_t first, last;   /* The elements that a right kernel may read. */
    double position_error; /* The share of their spread that a right kernel may be off by. */
    bool blends;
    bool is_outside; /* Of the input, in a crop. */
    ref_taps taps;   /* Of a filter, in place of all but the last of the above. */
} sample;

static double inside(const resized_axis *axis, double point) {
    return fmin(fmax(point, 0), (double)(axis->input - 1));
}

/* Near a tie, a right kernel may take the neighbour on the other side. */
static sample nearest_sample(const ref_context *ctx, const resized_axis *axis, int number,
                             ref_result point, int64_t rounding) {
    const double first = inside(axis, nearest(rounding, point.value - point.bound));
    const double last = inside(axis, nearest(rounding, point.value + point.bound));
    double taken = inside(axis, nearest(rounding, point.value));
    if (first != last && ref_chooses(ctx, REF_OTHER_NEIGHBOUR << number)) {
        taken = taken == first ? last : first;
    }
    return (sample){taken, (int64_t)taken, (int64_t)taken, .blends = false};
}

static sample linear_sample(const resized_axis *axis, ref_result point) {
    const double at = inside(axis, point.value);
    return (sample){at, (int64_t)inside(axis, ceil(at - point.bound - 1)),
                    (int64_t)inside(axis, floor(at + point.bound + 1)), point.bound,
                    .blends = true};
}

static int64_t most_taps(const ref_problem *problem, const resized_axis *axis) {
    return (int64_t)(2 * (ref_filter_reach(ref_resize_filter_of(problem)) /
                              ref_resize_narrowing_of(problem, axis) +
                          MOST_SLACK)) +
           2;
}

/* An element beyond the edge is the one on it, or has no weight. The weights are then scaled to add
 * up to 1. */
static ref_taps filter_taps(const ref_context *ctx, const ref_problem *problem,
                            const resized_axis *axis, ref_result point, ref_tap *taps) {
    const ref_filter filter = ref_resize_filter_of(problem);
    const double narrowing = ref_resize_narrowing_of(problem, axis);
    const double reach = ref_filter_reach(filter) / narrowing + point.bound;
    const bool excludes = ref_int(problem, "exclude_outside");
    const double slack =
        point.bound + (narrowing < 1 ? COORDINATE_ROUNDINGS * ctx->steps.unit * reach : 0);
    ref_tap total = {0};
    int64_t count = 0;
    for (int64_t i = (int64_t)ceil(point.value - reach); (double)i <= point.value + reach; i++) {
        const int64_t index = (int64_t)inside(axis, (double)i);
        taps[count] =
            ref_filter_tap(ctx, filter, index,
                           ref_within(((double)i - point.value) * narrowing, slack * narrowing));
        if (excludes && index != i) {
            taps[count].weight = taps[count].error = 0;
        }
        total.weight += taps[count].weight;
        total.error += taps[count].error;
        count++;
    }
    const bool normalizes = excludes || ref_int(problem, "antialias");
    const double least = fabs(total.weight) - total.error;
    const double drift = total.error / least + (double)(count + 1) * ctx->steps.unit;
    for (ref_tap *tap = taps; normalizes && tap < taps + count; tap++) {
        tap->weight = least > 0 ? tap->weight / total.weight : 0;
        tap->error = least > 0 ? tap->error / least + fabs(tap->weight) * drift : FLT_MAX;
    }
    return (ref_taps){taps, ref_join_taps(taps, count)};
}

static bool lies_outside(const ref_context *ctx, const resized_axis *axis, int number,
                         ref_result point) {
    const double beyond = fmax(-point.value, point.value - (double)(axis->input - 1));
    return (beyond > 0) !=
           (fabs(beyond) < point.bound && ref_chooses(ctx, REF_OTHER_NEIGHBOUR << number));
}

/* `taps` has room for most_taps() for each sample, or is NULL without a filter. */
static void sample_axis(const ref_context *ctx, const ref_problem *problem,
                        const resized_axis *axis, const ref_box *block, int number, sample *samples,
                        ref_tap *taps) {
    int64_t transformation = ref_int(problem, "coordinate_transformation_mode");
    if (ctx->declared.reading == UNROUNDED_THROUGHOUT && axis->length != 1) {
        transformation = HALF_PIXEL;
    }
    const int64_t rounding = ref_int(problem, "nearest_mode");
    const bool blends = ref_resize_is_blended(problem, axis, number);
    const bool moves = axis->scale != 1 || ref_resize_is_cropped(axis);
    for (int64_t i = 0; i < block->shape[number]; i++) {
        const int64_t output = block->start[number] + i;
        const ref_result point =
            blends || moves ? point_of(axis, transformation, output) : ref_exact((double)output);
        if (taps) {
            *taps = (ref_tap){output, 1, 0};
            samples[i].taps =
                blends ? filter_taps(ctx, problem, axis, point, taps) : (ref_taps){taps, 1};
            taps += samples[i].taps.count;
        } else {
            samples[i] = blends ? linear_sample(axis, point)
                                : nearest_sample(ctx, axis, number, point, rounding);
        }
        samples[i].is_outside =
            transformation == CROP && moves && lies_outside(ctx, axis, number, point);
    }
}

static ref_result interpolate(const ref_context *ctx, const ref_view *x,
                              const sample *const *samples, int rank) {
    ref_box taps = {.rank = rank};
    double position_error = 0;
    double roundings = 0;
    for (int axis = 0; axis < rank; axis++) {
        taps.start[axis] = samples[axis]->first;
        taps.shape[axis] = samples[axis]->last - samples[axis]->first + 1;
        position_error += samples[axis]->position_error;
        roundings += samples[axis]->blends ? BLEND_ROUNDINGS : 0;
    }
    if (roundings == 0) {
        return ref_exact(ref_read_at(ctx, x, taps.start));
    }
    double value = 0;
    double lowest = INFINITY;
    double highest = -INFINITY;
    double left_out = 0;
    ref_specials found = {0};
    int64_t tap[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&taps, tap); more; more = ref_box_next(&taps, tap)) {
        const double element = ref_read_at(ctx, x, tap);
        double weight = 1;
        for (int axis = 0; axis < rank; axis++) {
            weight *= ref_larger(1 - fabs((double)tap[axis] - samples[axis]->point), 0);
        }
        if (!isfinite(element)) {
            ref_note_special(&found, element, weight > position_error, true);
            left_out += weight;
            continue;
        }
        value += weight * element;
        lowest = ref_smaller(lowest, element);
        highest = ref_larger(highest, element);
    }
    const double special = ref_special_term(ctx, &found);
    if (special != 0 || lowest > highest) {
        return ref_exact(special != 0 ? special : NAN);
    }
    /* The extra rounding keeps a tiny neighbour within the bound of a huge one. */
    const ref_result largest =
        ref_with_roundings(ctx, ref_exact(fmax(-lowest, highest)), roundings + 1);
    return ref_within(value, position_error * (highest - lowest) + left_out * largest.value +
                                 largest.bound);
}

static ref_result resized_at(const ref_context *ctx, const ref_problem *problem,
                             const sample *const *samples, int rank) {
    ref_taps taps[PLUMB_MAX_RANK] = {0};
    for (int axis = 0; axis < rank; axis++) {
        if (samples[axis]->is_outside) {
            return ref_exact(ref_float(problem, "extrapolation_value"));
        }
        taps[axis] = samples[axis]->taps;
    }
    return taps->taps ? ref_blend(ctx, &problem->inputs[0], taps)
                      : interpolate(ctx, &problem->inputs[0], samples, rank);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    resized_axis axes[PLUMB_MAX_RANK] = {0};
    sample *tables[PLUMB_MAX_RANK] = {NULL};
    ref_tap *taps[PLUMB_MAX_RANK] = {NULL};
    const bool filtered = ref_resize_is_filtered(problem);
    ref_error unused;
    bool ok = ref_resize_axes_of(problem, axes, &unused);
    for (int axis = 0; ok && axis < block->rank; axis++) {
        const resized_axis read = ref_resize_as_read(problem, axes[axis], ctx->declared.reading);
        tables[axis] = calloc(block->shape[axis], sizeof(sample));
        taps[axis] = filtered
                         ? calloc(block->shape[axis], most_taps(problem, &read) * sizeof(ref_tap))
                         : NULL;
        ok = tables[axis] && (taps[axis] || !filtered);
        if (ok) {
            sample_axis(ctx, problem, &read, block, axis, tables[axis], taps[axis]);
        }
    }
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        const sample *samples[PLUMB_MAX_RANK];
        for (int axis = 0; axis < block->rank; axis++) {
            samples[axis] = &tables[axis][index[axis] - block->start[axis]];
        }
        *results++ = resized_at(ctx, problem, samples, block->rank);
    }
    for (int axis = 0; axis < block->rank; axis++) {
        free(tables[axis]);
        free(taps[axis]);
    }
    return ok;
}

/* The difference of two neighbours must stay finite. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    ref_range_shrink(
        range, floor(ref_largest_output(problem) / (ref_int(problem, "mode") == CUBIC ? 16 : 2)));
}

static const char *const modes[] = {"nearest", "linear", "cubic", NULL};
static const char *const transformations[] = {"half_pixel",
                                              "half_pixel_symmetric",
                                              "pytorch_half_pixel",
                                              "align_corners",
                                              "asymmetric",
                                              "tf_crop_and_resize",
                                              NULL};
static const char *const nearest_modes[] = {"round_prefer_floor", "round_prefer_ceil", "floor",
                                            "ceil", NULL};
static const char *const policies[] = {"stretch", "not_larger", "not_smaller", NULL};

static const ref_attribute_spec *const attributes[] = {
    &(const ref_attribute_spec){"scales", REF_FLOATS, "A factor for each axis",
                                REF_IF_ABSENT("none"), REF_PER_ITEM_OF("axes"),
                                .values = REF_POSITIVE, .refusal = SCALE_RULE, .onnx_input = 2},
    &(const ref_attribute_spec){"sizes", REF_INTS, "Instead, an extent for each",
                                REF_IF_ABSENT("none"), REF_PER_ITEM_OF("axes"), REF_AT_LEAST(0),
                                .onnx_input = 3},
    &(const ref_attribute_spec){"axes", REF_INTS, "The axes that those refer to",
                                REF_IF_ABSENT("all"), .values = REF_AXIS},
    &(const ref_attribute_spec){"mode", REF_WORD, "How a point draws on its neighbours",
                                REF_DEFAULT_WORD("nearest", modes)},
    &(const ref_attribute_spec){"coordinate_transformation_mode", REF_WORD,
                                "How an output coordinate becomes a point",
                                REF_DEFAULT_WORD("half_pixel", transformations)},
    &(const ref_attribute_spec){"nearest_mode", REF_WORD, "How a point is rounded",
                                REF_DEFAULT_WORD("round_prefer_floor", nearest_modes)},
    &(const ref_attribute_spec){"keep_aspect_ratio_policy", REF_WORD,
                                "Whether sizes only limit one common scale",
                                REF_DEFAULT_WORD("stretch", policies)},
    &(const ref_attribute_spec){"antialias", REF_FLAG,
                                "A shrinking axis widens the filter to match", REF_DEFAULT(0)},
    &(const ref_attribute_spec){"exclude_outside", REF_FLAG,
                                "What lies beyond an edge has no weight", REF_DEFAULT(0)},
    &(const ref_attribute_spec){"cubic_coeff_a", REF_FLOAT, "The slope of the cubic filter at 1",
                                REF_DEFAULT(-0.75)},
    &(const ref_attribute_spec){"extrapolation_value", REF_FLOAT,
                                "What tf_crop_and_resize finds outside the input", REF_DEFAULT(0)},
    &(const ref_attribute_spec){
        "roi", REF_FLOATS,
        "For tf_crop_and_resize: where each axis starts, then where each ends, from 0 to 1",
        REF_IF_ABSENT("none"), REF_PER_ITEM_OF("axes"), .both_ends = true, .onnx_input = 1},
    NULL,
};

/* States either scales or sizes. Most kernels resize only the spatial axes. */
static void conform(ref_problem *problem, const ref_draw *draw) {
    static const double usual[] = {2, 2, 1, 0.5, 3, 4, 1.5, 0.25, 0.6, 1.7};
    const ref_view *x = &problem->inputs[0];
    const ref_axis_list list = ref_axes(problem, "axes");
    const bool spatial = x->rank > 2 && ref_draw_percent(draw, "only spatial", 0, 75);
    const bool by_scales = ref_draw_percent(draw, "by scales", 0, 50);
    ref_attribute stated = {ref_attribute_named(problem->op, by_scales ? "scales" : "sizes"),
                            .count = list.count};
    for (int i = 0; i < list.count; i++) {
        const int64_t extent = x->shape[list.axes[i]];
        const bool kept = spatial && list.axes[i] < 2;
        const double scale =
            kept ? 1 : usual[ref_draw_below(draw, "scale", i, sizeof usual / sizeof *usual)];
        if (by_scales) {
            stated.floats[i] = scale;
        } else {
            stated.ints[i] = !kept && ref_draw_percent(draw, "any size", i, 40)
                                 ? ref_draw_extent(draw, "size", i)
                                 : (int64_t)ceil((double)extent * scale);
        }
    }
    ref_drop_attribute(problem, "scales");
    ref_drop_attribute(problem, "sizes");
    problem->attributes[problem->attribute_count++] = stated;
    ref_drop_attribute(problem, "roi");
    if (ref_int(problem, "coordinate_transformation_mode") == CROP) {
        double roi[REF_MAX_LIST];
        for (int i = 0; i < 2 * list.count; i++) {
            const double inward = spatial && list.axes[i % list.count] < 2
                                      ? 0
                                      : (double)(ref_draw_below(draw, "roi", i, 8) - 2) / 10;
            roi[i] = i < list.count ? inward : 1 - inward;
        }
        ref_set_floats(problem, "roi", 2 * list.count, roi);
    }
    if (ref_int(problem, "mode") == NEAREST) {
        ref_drop_attribute(problem, "antialias");
    }
}

const ref_operator ref_resize = {
    .name = "Resize",
    .about = "Axes stretched or shrunk, by the nearest element or by interpolation",
    .dtypes = REF_NUMERIC,
    .flags = REF_KEEPS_SCALE | REF_SELECTS,
    .inputs = {{"X", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes = attributes,
    .infer = ref_resize_infer,
    .conform = conform,
    .compute = compute,
    .fit = fit,
    .is_later_form = is_later_form,
};
