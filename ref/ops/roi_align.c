/* RoiAlign: each region of an image is cut into bins, and each bin pools a grid of samples. */
#include "ref/ops/blend.h"
#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/running_sum.h"

enum { X, REGIONS, SAMPLE_INDICES };
enum { AVERAGE, MAXIMUM };
enum { HALF_PIXEL, OUTPUT_HALF_PIXEL };
/* ONNX's reference and its test take the largest weighted corner. The text interpolates first. */
enum { OF_CORNERS, OF_SAMPLES, MAXIMUM_READINGS };

#define COORDINATE_ROUNDINGS 8
/* A bin with more samples on one axis is not judged. */
#define MOST_SAMPLES 65536
#define MOST_TAPS 3

/* One bin along one axis. */
typedef struct {
    double start, size;
    double slack; /* How far a right kernel's points may be off. */
    int64_t samples, extent;
} bin;

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[X];
    const int64_t count = problem->inputs[REGIONS].shape[0];
    if (x->rank != 4 || !ref_has_shape(&problem->inputs[REGIONS], 2, (const int64_t[]){count, 4}) ||
        !ref_has_shape(&problem->inputs[SAMPLE_INDICES], 1, &count)) {
        return ref_refuse(error, "inputs",
                          "X is [N, C, H, W], rois [regions, 4] and batch_indices [regions]");
    }
    if (count > 0 && (x->shape[0] == 0 || x->shape[2] == 0 || x->shape[3] == 0)) {
        return ref_refuse(error, "inputs", "no region lies in an empty image");
    }
    const int64_t shape[] = {count, x->shape[1], ref_int(problem, "output_height"),
                             ref_int(problem, "output_width")};
    const int64_t ratio = ref_int(problem, "sampling_ratio");
    ref_set_shape(&problem->output, 4, shape);
    for (int axis = 2; axis < 4; axis++) {
        problem->reads *=
            2 * ref_min(ratio ? ratio : x->shape[axis] / shape[axis] + 1, MOST_SAMPLES);
    }
    problem->work = 32 * problem->reads;
    problem->readings = ref_int(problem, "mode") == MAXIMUM ? MAXIMUM_READINGS : 1;
    return true;
}

/* False if it cannot be judged. */
static bool find_bin(const ref_context *ctx, const ref_problem *problem, const int64_t *index,
                     int axis, bin *found) {
    const bool shifts = ref_int(problem, "coordinate_transformation_mode") == HALF_PIXEL;
    const double bins = (double)problem->output.shape[axis];
    double ends[2];
    bool exact = ctx->declared.steps == REF_IN_F32;
    for (int end = 0; end < 2; end++) {
        const double scaled = ref_float(problem, "spatial_scale") *
                              ref_read_at(ctx, &problem->inputs[REGIONS],
                                          (const int64_t[]){index[0], 2 * end + 3 - axis});
        ends[end] = scaled - (shifts ? 0.5 : 0);
        exact = exact && ref_fits_f32(scaled) && ref_fits_f32(ends[end]);
    }
    const double length = shifts ? ends[1] - ends[0] : fmax(ends[1] - ends[0], 1);
    *found = (bin){ends[0] + (double)index[axis] * length / bins, length / bins,
                   COORDINATE_ROUNDINGS * ctx->steps.unit * (fabs(ends[0]) + fabs(ends[1]) + 1),
                   ref_int(problem, "sampling_ratio"), problem->inputs[X].shape[axis]};
    /* ONNX does not say what a region means that ends before it starts. */
    if (!(found->slack < 0.25) || length < 0 || found->size > MOST_SAMPLES) {
        return false;
    }
    if (found->samples == 0) {
        const bool is_certain = (exact && ref_fits_f32(length) && ref_fits_f32(found->size)) ||
                                (!shifts && ends[1] - ends[0] + found->slack < 1);
        const double doubt = is_certain ? 0 : found->slack / bins;
        const double fewer = fmax(ceil(found->size - doubt), 0);
        const double more = ceil(found->size + doubt);
        const bool other = fewer != more && ref_chooses(ctx, REF_OTHER_NEIGHBOUR << axis);
        found->samples = (int64_t)((ceil(found->size) == fewer) != other ? fewer : more);
    }
    return found->samples <= MOST_SAMPLES;
}

/* A sample more than one element outside is 0, and has no taps. Returns -1 too near that edge. */
static int taps_of(const ref_context *ctx, const bin *along, int64_t sample, ref_tap *taps) {
    const double last = (double)(along->extent - 1);
    const double point =
        along->start + ((double)sample + 0.5) * along->size / (double)along->samples;
    const double beyond = fmax(-point, point - last) - 1;
    if (beyond > -along->slack) {
        return beyond > along->slack ? 0 : -1;
    }
    const double at = fmin(fmax(point, 0), last);
    int count = 0;
    for (int64_t i = (int64_t)ceil(at - 1 - along->slack); (double)i <= at + 1 + along->slack;
         i++) {
        taps[count++] =
            ref_filter_tap(ctx, (ref_filter){0}, ref_min(ref_max(i, 0), along->extent - 1),
                           ref_within((double)i - at, along->slack));
    }
    return count;
}

static ref_result larger_of(ref_result a, ref_result b) {
    const double value = fmax(a.value, b.value);
    return ref_within(value, fmax(fmax(a.value + a.bound, b.value + b.bound) - value,
                                  value == a.value ? a.bound : b.bound));
}

static ref_result largest_corner(const ref_context *ctx, const ref_view *x, const ref_taps *axes) {
    ref_result largest = ref_exact(axes[2].count * axes[3].count > 0 ? -INFINITY : 0);
    for (int64_t i = 0; i < axes[2].count * axes[3].count; i++) {
        const ref_taps corner[] = {axes[0],
                                   axes[1],
                                   {axes[2].taps + i / axes[3].count, 1},
                                   {axes[3].taps + i % axes[3].count, 1}};
        largest = larger_of(largest, ref_blend(ctx, x, corner));
    }
    return largest;
}

static ref_result pooled(const ref_context *ctx, const ref_problem *problem, const int64_t *index) {
    const ref_view *x = &problem->inputs[X];
    const ref_tap planes[] = {{(int64_t)ref_view_at(&problem->inputs[SAMPLE_INDICES], index), 1, 0},
                              {index[1], 1, 0}};
    const bool averages = ref_int(problem, "mode") == AVERAGE;
    bin rows;
    bin columns;
    if (planes[0].index < 0 || planes[0].index >= x->shape[0] ||
        !find_bin(ctx, problem, index, 2, &rows) || !find_bin(ctx, problem, index, 3, &columns)) {
        return ref_unjudged();
    }
    const int64_t count = rows.samples * columns.samples;
    ref_running_sum total = {0};
    ref_result largest = ref_exact(-INFINITY);
    double unsure = 0;
    for (int64_t i = 0; i < count; i++) {
        ref_tap taps[2][MOST_TAPS];
        const ref_taps axes[] = {{planes, 1},
                                 {planes + 1, 1},
                                 {taps[0], taps_of(ctx, &rows, i / columns.samples, taps[0])},
                                 {taps[1], taps_of(ctx, &columns, i % columns.samples, taps[1])}};
        if (axes[2].count < 0 || axes[3].count < 0) {
            return ref_unjudged();
        }
        const ref_result sample = ref_blend(ctx, x, axes);
        ref_running_add(ctx, &total, sample);
        if (!averages) {
            /* Nor does it say what the maximum makes of a NaN, which an infinity may give too. */
            ref_choices met = {.taken = REF_ADDS_ZEROS};
            ref_context wary = *ctx;
            wary.choices = &met;
            unsure += ref_blend(&wary, x, axes).value * 0;
            largest = larger_of(largest, ctx->declared.reading == OF_CORNERS
                                             ? largest_corner(ctx, x, axes)
                                             : sample);
        }
    }
    if (count == 0 || !averages) {
        return count == 0 ? ref_exact(0) : isnan(unsure) ? ref_unjudged() : largest;
    }
    /* Each corner may be added by itself. */
    total.sum.count *= 4;
    return ref_over(ctx, ref_running_total(ctx, &total, false), ref_exact((double)count));
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        *results++ = pooled(ctx, problem, index);
    }
    return true;
}

/* A region starts before the middle of the image and ends after it. Some reach outside. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    const ref_view *x = &problem->inputs[X];
    if (input == X) {
        ref_range_shrink(range, ref_largest_output(problem) / 4);
    } else if (input == SAMPLE_INDICES) {
        *range = (ref_range){.high = (double)ref_max(x->shape[0] - 1, 0), .whole = true};
    } else {
        const double scale = ref_float(problem, "spatial_scale");
        *range = (ref_range){.columns.count = 4, .levels = 256};
        for (int column = 0; column < 4; column++) {
            const double size = fmin(((double)x->shape[3 - column % 2] + 2) / scale,
                                     ref_largest_output(problem) / 2);
            range->columns.ranges[column].low = size * (column < 2 ? -0.125 : 0.5);
            range->columns.ranges[column].high = size * (column < 2 ? 0.5 : 1.125);
            range->high = fmax(range->high, size);
        }
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    const int64_t shape[] = {ref_draw_extent(draw, "regions", 0), 4};
    ref_set_shape(&problem->inputs[REGIONS], 2, shape);
    ref_set_shape(&problem->inputs[SAMPLE_INDICES], 1, shape);
}

static const char *const modes[] = {"avg", "max", NULL};
static const char *const transformations[] = {"half_pixel", "output_half_pixel", NULL};
static const ref_attribute_spec *const attributes[] = {
    &(const ref_attribute_spec){"output_height", REF_INT, "The rows of bins", REF_DEFAULT(1),
                                REF_AT_LEAST(1)},
    &(const ref_attribute_spec){"output_width", REF_INT, "The columns of bins", REF_DEFAULT(1),
                                REF_AT_LEAST(1)},
    &(const ref_attribute_spec){
        "sampling_ratio", REF_INT,
        "The samples along each side of a bin; 0 for its length, rounded up", REF_DEFAULT(0),
        REF_AT_LEAST(0)},
    &(const ref_attribute_spec){"spatial_scale", REF_FLOAT,
                                "Multiplies the coordinates of a region", REF_DEFAULT(1),
                                .values = REF_POSITIVE},
    &(const ref_attribute_spec){"mode", REF_WORD, "How a bin pools its samples",
                                REF_DEFAULT_WORD("avg", modes)},
    &(const ref_attribute_spec){"coordinate_transformation_mode", REF_WORD,
                                "half_pixel subtracts 1/2 from each coordinate",
                                REF_DEFAULT_WORD("half_pixel", transformations)},
    NULL,
};

const ref_operator ref_roi_align = {
    .name = "RoiAlign",
    .about = "Regions of an image, each pooled to a fixed grid from interpolated samples",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "[N, C, H, W]", REF_LIKE_FIRST, 0},
               {"rois", "[regions, 4]: x1, y1, x2, y2", REF_LIKE_FIRST, REF_PARAMETER},
               {"batch_indices", "[regions]: the sample of each", REF_LONG_INDEX, REF_PARAMETER}},
    .attributes = attributes,
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};
