/* MaxPool, AveragePool and LpPool: each channel's window becomes one value. */
#include <stdlib.h>

#include "ref/ops/window.h"

typedef enum { MAXIMUM, AVERAGE, NORM } pooling;

/* ONNX's text does not say what a NaN does to a maximum. Its reference skips one, except that with
 * strides or dilations it keeps one that comes first in the window. */
enum { NAN_PROPAGATES, NAN_SKIPPED, NAN_KEPT_IF_FIRST, NAN_READINGS };

typedef struct {
    ref_sum sum; /* For a maximum, only the count of the elements that took part. */
    double maximum;
    int64_t position; /* Of the first maximum, within its channel. */
} accumulator;

enum { VALUES, INDICES };

static pooling pooling_of(const ref_problem *problem) {
    return *(const pooling *)problem->op->detail;
}

static int64_t power_of(const ref_problem *problem) {
    return pooling_of(problem) == NORM ? ref_int(problem, "p") : 1;
}

static bool describe(const ref_problem *problem, int reading, ref_window *window,
                     ref_error *error) {
    return ref_window_of(problem, ref_attribute_of(problem, "kernel_shape")->ints, false, reading,
                         window, error);
}

static bool infer(ref_problem *problem, ref_error *error) {
    ref_window window;
    if (!describe(problem, REF_FIRST_READING, &window, error)) {
        return false;
    }
    ref_window_set_output(&window, problem->inputs[0].shape[1], problem);
    problem->outputs[INDICES].rank = problem->output.rank;
    memcpy(problem->outputs[INDICES].shape, problem->output.shape, sizeof problem->output.shape);
    if (pooling_of(problem) == MAXIMUM && ref_format_of(problem->inputs[0].dtype)->floating) {
        problem->readings *= NAN_READINGS;
    }
    problem->reads = ref_box_count(&window.taps);
    problem->terms = pooling_of(problem) == MAXIMUM ? 1 : problem->reads;
    problem->factors = (int)power_of(problem);
    return true;
}

static void resolve(ref_problem *problem) {
    ref_window window;
    ref_error unused;
    if (describe(problem, REF_NO_NEGATIVE_PADS, &window, &unused)) {
        ref_window_resolve(&window, problem);
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    const ref_attribute kernel = *ref_attribute_of(problem, "kernel_shape");
    ref_window_conform(problem, kernel.ints, false, draw);
}

static double raised(double value, int64_t power) {
    double product = value;
    for (int64_t i = 1; i < power; i++) {
        product *= value;
    }
    return product;
}

typedef struct {
    pooling kind;
    int64_t power;
    bool divides, counts_padding;
    double grain; /* Of a term. */
    int nan;
} rule;

static void take(const rule *how, double value, int64_t position, accumulator *channel) {
    if (how->kind != MAXIMUM) {
        ref_sum_add(&channel->sum, how->kind == NORM ? raised(fabs(value), how->power) : value);
        channel->sum.zeros += value == 0;
    } else if (!isnan(value) || how->nan == NAN_PROPAGATES ||
               (how->nan == NAN_KEPT_IF_FIRST && channel->sum.count == 0)) {
        if (channel->sum.count == 0 || (!(value <= channel->maximum) && !isnan(channel->maximum))) {
            channel->position = position;
        }
        channel->maximum = ref_larger(channel->maximum, value);
        channel->sum.count++;
    }
}

static ref_result finish(const ref_context *ctx, const rule *how, accumulator channel,
                         int64_t padded_taps) {
    const int64_t divisor = how->counts_padding ? padded_taps : channel.sum.count;
    /* ONNX gives no value to a window in which nothing counts. */
    if (divisor == 0) {
        return ref_unjudged();
    }
    if (how->kind == MAXIMUM) {
        return ref_extreme(ctx, channel.maximum, -INFINITY);
    }
    /* A power is rounded once for each multiplication, and the sum allows for one. */
    channel.sum.count += ref_max(how->power - 2, 0);
    return ref_root(ctx,
                    how->divides ? ref_mean(ctx, &channel.sum, how->grain, (double)divisor)
                                 : ref_sum_result(ctx, &channel.sum, how->grain),
                    (double)how->power);
}

/* Where ONNX's Indices counts an element, among those of its channel. */
static int64_t position_in_channel(const ref_view *x, const int64_t *index, bool column_major) {
    int64_t position = 0;
    for (int i = 2; i < x->rank; i++) {
        const int axis = column_major ? x->rank + 1 - i : i;
        position = position * x->shape[axis] + index[axis];
    }
    return position;
}

static int64_t start_of_channel(const ref_view *x, int64_t image, int64_t channel) {
    const ref_box whole = ref_view_box(x);
    return (image * x->shape[1] + channel) * ref_box_step(&whole, 1);
}

static ref_result index_of(const ref_context *ctx, ref_result maximum, int64_t index) {
    const bool open =
        isinf(maximum.bound) || (isnan(maximum.value) && ctx->declared.nan == REF_NAN_UNSPECIFIED);
    return open ? ref_unjudged() : ref_exact((double)index);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    ref_window window;
    ref_error unused;
    if (!describe(problem, ctx->declared.reading, &window, &unused)) {
        return false;
    }
    const rule how = {
        .kind = pooling_of(problem),
        .power = power_of(problem),
        .divides = pooling_of(problem) == AVERAGE || ref_int(problem, "mean"),
        .counts_padding = ref_int(problem, "count_include_pad"),
        .grain = raised(x->grain, power_of(problem)),
        .nan = ref_is_ignored(ctx, NAN) ? NAN_SKIPPED : ctx->declared.reading / window.readings,
    };
    const bool indexes = ctx->declared.output == INDICES;
    const bool column_major = ref_int(problem, "storage_order");
    const int64_t channels = block->shape[1];
    const int64_t step = ref_box_step(block, 1);
    accumulator *accumulators = calloc(channels, sizeof *accumulators);
    double *values = calloc(channels, sizeof *values);
    const bool ok = accumulators && values;

    ref_box positions = *block;
    positions.shape[1] = 1;
    int64_t position[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(&positions, position); more;
         more = ref_box_next(&positions, position)) {
        for (int64_t c = 0; c < channels; c++) {
            accumulators[c] = (accumulator){.maximum = -INFINITY};
        }
        const ref_box inside = ref_window_taps_inside(&window, position);
        int64_t tap[PLUMB_MAX_RANK];
        int64_t source[PLUMB_MAX_RANK] = {position[0], position[1]};
        for (bool taps = ref_box_first(&inside, tap); taps; taps = ref_box_next(&inside, tap)) {
            ref_window_source(&window, position, tap, source);
            ref_read_line(ctx, x, source, 1, channels, values, 1);
            const int64_t place = indexes ? position_in_channel(x, source, column_major) : 0;
            for (int64_t c = 0; c < channels; c++) {
                take(&how, values[c], place, &accumulators[c]);
            }
        }
        const int64_t padded_taps = ref_window_padded_taps(&window, position);
        ref_result *result = results + ref_box_position(block, position);
        for (int64_t c = 0; c < channels; c++) {
            result[c * step] = finish(ctx, &how, accumulators[c], padded_taps);
            if (indexes) {
                const int64_t start = start_of_channel(x, position[0], position[1] + c);
                result[c * step] =
                    index_of(ctx, result[c * step], start + accumulators[c].position);
            }
        }
    }
    free(accumulators);
    free(values);
    return ok;
}

/* ONNX does not say which of equal maxima gives its index. */
static bool is_index_of_maximum(const ref_context *ctx, const ref_problem *problem,
                                const int64_t *position, double index) {
    const ref_view *x = &problem->inputs[0];
    ref_context of_values = *ctx;
    of_values.declared.output = VALUES;
    ref_box one = {x->rank, .shape = {1, 1, 1, 1, 1}};
    memcpy(one.start, position, x->rank * sizeof *position);
    ref_window window;
    ref_error unused;
    ref_result maximum = {0};
    if (ctx->declared.output != INDICES ||
        !describe(problem, ctx->declared.reading, &window, &unused) ||
        !compute(&of_values, problem, &one, &maximum)) {
        return false;
    }
    const double flushed = ctx->declared.flushes_denormals ? ref_least_normal(x->dtype) : 0;
    const bool column_major = ref_int(problem, "storage_order");
    const int64_t start = start_of_channel(x, position[0], position[1]);
    const ref_box inside = ref_window_taps_inside(&window, position);
    int64_t tap[PLUMB_MAX_RANK];
    int64_t source[PLUMB_MAX_RANK] = {position[0], position[1]};
    for (bool more = ref_box_first(&inside, tap); more; more = ref_box_next(&inside, tap)) {
        ref_window_source(&window, position, tap, source);
        if ((double)(start + position_in_channel(x, source, column_major)) == index) {
            const double value = ref_read_at(ctx, x, source);
            return value == maximum.value || (isnan(value) && isnan(maximum.value)) ||
                   (fabs(value) < flushed && fabs(maximum.value) < flushed);
        }
    }
    return false;
}

static bool has_indices(const ref_problem *problem) {
    return problem->outputs[INDICES].present;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    if (pooling_of(problem) == MAXIMUM) {
        range->window_size = problem->reads;
    }
    /* The powers must stay finite in f32. */
    const double limit = ldexp(1, (int)(96 / power_of(problem)));
    range->low = fmax(range->low, -limit);
    range->high = fmin(range->high, limit);
}

static const ref_attribute_spec kernel_shape = {"kernel_shape", REF_INTS, "The window's extents",
                                                REF_REQUIRED, REF_SPATIAL_LIST(1)};
static const ref_attribute_spec ceil_mode = {"ceil_mode", REF_FLAG,
                                             "Keep a last window that overhangs", REF_DEFAULT(0)};
static const ref_attribute_spec storage_order = {"storage_order", REF_FLAG,
                                                 "Indices counts the spatial axes column-major",
                                                 REF_DEFAULT(0), .applies = has_indices};
static const ref_attribute_spec count_include_pad = {
    "count_include_pad", REF_FLAG, "Padding counts in the divisor", REF_DEFAULT(0)};
static const ref_attribute_spec mean_includes_pad = {"count_include_pad", REF_FLAG,
                                                     "Padding counts in the divisor",
                                                     REF_DEFAULT(0), .is_extension = true};
static const ref_attribute_spec power = {"p",
                                         REF_INT,
                                         "The power, 1 to 16",
                                         REF_DEFAULT(2),
                                         REF_BETWEEN(1, 16),
                                         .refusal = "p must be from 1 to 16"};
static const ref_attribute_spec mean = {"mean", REF_FLAG,
                                        "Take the root of the mean, not of the sum", REF_DEFAULT(0),
                                        .is_extension = true};

#define POOL(kind, ...)                                                                            \
    .dtypes = REF_FLOATING | REF_QUANTIZED | ((kind) == MAXIMUM ? REF_SHORT_INTEGERS : 0),         \
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0}},                                    \
    .attributes = (const ref_attribute_spec *const[]){&ref_auto_pad, &ceil_mode, &ref_dilations,   \
                                                      &kernel_shape, &ref_pads,  &ref_strides,     \
                                                      __VA_ARGS__},                                \
    .infer = infer, .resolve = resolve, .conform = conform, .compute = compute, .fit = fit,        \
    .detail = &(const pooling) {                                                                   \
        kind                                                                                       \
    }

const ref_operator ref_max_pool = {
    .name = "MaxPool",
    .about = "The largest element of each window",
    .flags = REF_KEEPS_SCALE | REF_SELECTS,
    .later_outputs = {{"Indices", "Where each maximum lies, counted through all of X",
                       REF_LONG_INDEX, REF_OPTIONAL}},
    .admits = is_index_of_maximum,
    POOL(MAXIMUM, &storage_order, NULL),
};

const ref_operator ref_average_pool = {
    .name = "AveragePool",
    .about = "The mean of each window",
    POOL(AVERAGE, &count_include_pad, NULL),
};

const ref_operator ref_lp_pool = {
    .name = "LpPool",
    .about = "The p-norm of each window",
    POOL(NORM, &power, &mean, &mean_includes_pad, NULL),
};
