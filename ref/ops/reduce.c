/* Reductions: the elements that differ only on the reduced axes become one value. The global
 * pools reduce the spatial axes, and ArgMax and ArgMin say where on one axis the extreme lies. */
#include <stdlib.h>

#include "ref/ops/allowance.h"
#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"
#include "ref/ops/running_sum.h"

typedef enum {
    LARGEST,
    SMALLEST,
    SUM,
    MEAN,
    PRODUCT,
    SQUARES,
    NORM,
    MAGNITUDES,
    LOG_OF_SUM,
    LOG_SUM_EXP
} reducer;
typedef enum { OVER_AXES, OVER_SPACE, POSITION_ON_AXIS } scope;

typedef struct {
    reducer kind;
    scope over;
} reduction;

typedef struct {
    union {
        ref_sum sum;
        ref_product product;
        ref_running_sum exponentials;
    };
    double value; /* The extreme. */
    int64_t position;
} accumulator;

static const reduction *reduction_of(const ref_problem *problem) {
    return problem->op->detail;
}

static bool is_extreme(reducer kind) {
    return kind == LARGEST || kind == SMALLEST;
}

static bool keeps_axes(const ref_problem *problem) {
    return reduction_of(problem)->over == OVER_SPACE || ref_int(problem, "keepdims");
}

static ref_axis_list reduced_axes(const ref_problem *problem) {
    const scope over = reduction_of(problem)->over;
    const ref_attribute *stated = ref_attribute_of(problem, "axes");
    if (over == POSITION_ON_AXIS) {
        return (ref_axis_list){1, {ref_axis(problem, "axis")}};
    }
    if (stated && stated->count > 0) {
        return ref_axes(problem, "axes");
    }
    const int end = ref_int(problem, "noop_with_empty_axes") ? 0 : problem->inputs[0].rank;
    ref_axis_list list = {0};
    for (int axis = over == OVER_SPACE ? 2 : 0; axis < end; axis++) {
        list.axes[list.count++] = axis;
    }
    return list;
}

static void mark_axes(const ref_problem *problem, bool *reduced) {
    const ref_axis_list list = reduced_axes(problem);
    for (int i = 0; i < list.count; i++) {
        reduced[list.axes[i]] = true;
    }
}

static void resolve_axes(ref_problem *problem) {
    const ref_axis_list list = reduced_axes(problem);
    ref_set_ints(problem, "axes", list.count, list.axes);
}

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const reducer kind = reduction_of(problem)->kind;
    const scope over = reduction_of(problem)->over;
    if (over == OVER_SPACE && x->rank <= 2) {
        return ref_refuse(error, "inputs", "X needs N, C and a spatial axis");
    }
    if (over == POSITION_ON_AXIS && x->shape[ref_axis(problem, "axis")] == 0) {
        return ref_refuse(error, "axis", "an empty axis has no extreme");
    }
    bool reduced[PLUMB_MAX_RANK] = {false};
    mark_axes(problem, reduced);
    problem->seeks_lowest = kind == SMALLEST;
    for (int axis = 0; kind != PRODUCT && axis < x->rank; axis++) {
        problem->group_axes |= (unsigned)reduced[axis] << axis;
    }
    problem->output.rank = 0;
    for (int axis = 0; axis < x->rank; axis++) {
        if (!reduced[axis] || keeps_axes(problem)) {
            problem->output.shape[problem->output.rank++] = reduced[axis] ? 1 : x->shape[axis];
        }
        problem->reads *= reduced[axis] ? ref_max(x->shape[axis], 1) : 1;
    }
    problem->terms = is_extreme(kind) || kind == LOG_SUM_EXP ? 1 : problem->reads;
    problem->factors = kind == SQUARES || kind == NORM ? 2 : 1;
    return true;
}

/* A run of elements along an axis. They go to one accumulator if the axis is reduced. */
typedef struct {
    const double *values;
    int64_t count;
    accumulator *accumulators;
    int64_t accumulator_step;
} run;

static void take(const ref_context *ctx, reducer kind, bool wraps, const run *line) {
    for (int64_t i = 0; i < line->count; i++) {
        accumulator *t = &line->accumulators[i * line->accumulator_step];
        const double x = line->values[i];
        switch (kind) {
        case LARGEST:
            t->value = ref_is_ignored(ctx, x) ? t->value : ref_larger(t->value, x);
            break;
        case SMALLEST:
            t->value = ref_is_ignored(ctx, x) ? t->value : ref_smaller(t->value, x);
            break;
        case PRODUCT:
            if (wraps) {
                /* An s32 product wraps as it goes, since it would soon outgrow a double. */
                t->product.value = (int32_t)(uint32_t)((int64_t)t->product.value * (int64_t)x);
                t->product.count++;
            } else {
                ref_product_add(&t->product, x);
            }
            break;
        case LOG_SUM_EXP:
            ref_running_add(ctx, &t->exponentials,
                            ref_exp(ctx, ref_minus(ctx, ref_exact(x), ref_exact(t->value))));
            break;
        default:
            ref_sum_add(&t->sum, kind == SQUARES || kind == NORM ? x * x
                                 : kind == MAGNITUDES            ? fabs(x)
                                                                 : x);
            t->sum.zeros += x == 0;
        }
    }
}

/* As in NumPy, a NaN beats every number. */
static void take_positions(const ref_context *ctx, reducer kind, bool last_wins, const run *line) {
    for (int64_t i = 0; i < line->count; i++) {
        accumulator *t = &line->accumulators[i * line->accumulator_step];
        const double x = line->values[i];
        const bool ties = x == t->value || (isnan(x) && isnan(t->value));
        const bool beats = (kind == LARGEST ? x > t->value : x < t->value) || isnan(x);
        if ((ties ? last_wins : beats) && !ref_is_ignored(ctx, x)) {
            t->value = x;
            t->position = t->sum.count;
        }
        t->sum.count++;
    }
}

/* A kernel may also take the logarithm of the plain sum, whose error grows with the result. */
static ref_result log_sum_exp(const ref_context *ctx, const accumulator *t, bool shuffled) {
    if (!isfinite(t->value)) {
        return ref_exact(t->value);
    }
    const ref_result total = ref_running_total(ctx, &t->exponentials, shuffled);
    const ref_result y = ref_plus(ctx, ref_exact(t->value), ref_log(ctx, total));
    return ref_with_roundings(ctx, y, REF_ARGUMENT_ROUNDINGS + 2 * REF_LOG_ULPS);
}

static ref_result log_of_sum(const ref_context *ctx, const ref_sum *sum, const ref_view *x) {
    const ref_result total = ref_sum_result(ctx, sum, x->grain);
    if (fabs(total.value) <= total.bound && total.bound > 0) {
        return ref_open(log(total.value));
    }
    ref_result y = ref_log(ctx, ref_within(total.value, total.bound));
    if (total.variance > 0 && isfinite(y.value)) {
        const double own = ref_log(ctx, ref_exact(total.value)).bound;
        const double least = total.value - total.bound;
        y.variance = total.variance / (least * least) + own * own;
    }
    return y;
}

static ref_result finish(const ref_context *ctx, const reduction *how, const accumulator *t,
                         const ref_view *x) {
    const double grain = x->grain;
    switch (how->kind) {
    case LOG_SUM_EXP:
        return log_sum_exp(ctx, t, x->shuffled);
    case LOG_OF_SUM:
        return log_of_sum(ctx, &t->sum, x);
    case SUM:
    case MAGNITUDES:
        return ref_sum_result(ctx, &t->sum, grain);
    case MEAN:
        return t->sum.count ? ref_mean(ctx, &t->sum, grain, (double)t->sum.count) : ref_unjudged();
    case SQUARES:
        return ref_sum_result(ctx, &t->sum, grain * grain);
    case NORM:
        return ref_root(ctx, ref_sum_result(ctx, &t->sum, grain * grain), 2);
    case PRODUCT:
        return ref_product_result(ctx, &t->product);
    default:
        break;
    }
    const ref_result extreme =
        ref_extreme(ctx, t->value, how->kind == LARGEST ? -INFINITY : INFINITY);
    if (how->over != POSITION_ON_AXIS) {
        return extreme;
    }
    const bool open =
        isinf(extreme.bound) || (isnan(t->value) && ctx->declared.nan == REF_NAN_UNSPECIFIED);
    return ref_exact(open ? NAN : (double)t->position);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const reduction *how = reduction_of(problem);
    const int64_t count = ref_box_count(block);
    bool reduced[PLUMB_MAX_RANK] = {false};
    mark_axes(problem, reduced);
    accumulator *accumulators = calloc(count, sizeof *accumulators);
    if (!accumulators) {
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        accumulators[i].value = how->kind == SMALLEST ? INFINITY : -INFINITY;
        if (how->kind == PRODUCT) {
            accumulators[i].product = REF_EMPTY_PRODUCT;
        }
    }

    /* The inputs that the block covers, and how far a step on each axis moves in the block. */
    const bool keeps = keeps_axes(problem);
    ref_box source = ref_view_box(x);
    int64_t steps[PLUMB_MAX_RANK] = {0};
    for (int axis = 0, kept = 0; axis < x->rank; axis++) {
        if (!reduced[axis]) {
            source.start[axis] = block->start[kept];
            source.shape[axis] = block->shape[kept];
            steps[axis] = ref_box_step(block, kept);
        }
        kept += keeps || !reduced[axis];
    }

    const bool last_wins = ref_int(problem, "select_last_index");
    double values[REF_LINE];
    /* The exponentials are taken relative to the largest element, which a first pass finds. */
    for (int pass = how->kind != LOG_SUM_EXP; pass < 2; pass++) {
        for (ref_lines line = ref_lines_of(x, &source); line.count > 0; ref_lines_next(&line)) {
            run elements = {values, line.count, accumulators, steps[line.axis]};
            for (int axis = 0; axis < x->rank; axis++) {
                elements.accumulators += (line.index[axis] - source.start[axis]) * steps[axis];
            }
            ref_read_line(ctx, x, line.index, line.axis, line.count, values, 1);
            if (how->over == POSITION_ON_AXIS) {
                take_positions(ctx, how->kind, last_wins, &elements);
            } else {
                take(ctx, pass ? how->kind : LARGEST, ref_format_of(x->dtype)->wraps, &elements);
            }
        }
    }
    for (int64_t i = 0; i < count; i++) {
        results[i] = finish(ctx, how, &accumulators[i], x);
    }
    free(accumulators);
    return true;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    const reduction *how = reduction_of(problem);
    (void)input;
    if (how->over == POSITION_ON_AXIS) {
        range->levels = problem->reads / 4 + 1;
    }
    if (is_extreme(how->kind)) {
        range->window_size = problem->reads;
    } else if (how->kind == PRODUCT) {
        ref_range_for_products(range, problem->reads);
    } else if (how->kind == LOG_OF_SUM) {
        ref_range_make_positive(range, 0x1p-12);
    } else if (how->kind == LOG_SUM_EXP) {
        ref_range_for_exponentials(range);
    }
}

static const ref_attribute_spec axes_spec = {
    "axes",         REF_INTS, "The axes to reduce", REF_IF_ABSENT("all"), .values = REF_AXIS,
    .onnx_input = 1};
static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The axis to search", REF_DEFAULT(0),
                                             .values = REF_AXIS};
static const ref_attribute_spec keepdims = {"keepdims", REF_FLAG,
                                            "Keep reduced axes, with extent 1", REF_DEFAULT(1)};
static const ref_attribute_spec noop = {"noop_with_empty_axes", REF_FLAG,
                                        "Without axes, reduce none instead of all", REF_DEFAULT(0)};
static const ref_attribute_spec select_last = {"select_last_index", REF_FLAG,
                                               "The last of equal extremes wins", REF_DEFAULT(0)};
static const ref_attribute_spec *const over_axes[] = {&axes_spec, &keepdims, &noop, NULL};
static const ref_attribute_spec *const on_axis[] = {&axis_spec, &keepdims, &select_last, NULL};

#define REDUCTION(kind, over)                                                                      \
    .infer = infer, .compute = compute, .fit = fit, .detail = &(const reduction) {                 \
        kind, over                                                                                 \
    }
#define REDUCE(kind)                                                                               \
    REDUCE_TYPES(kind, REF_NUMERIC | ((kind) == LARGEST || (kind) == SMALLEST                      \
                                          ? REF_SHORT_INTEGERS | REF_TYPE(REF_BOOLEAN_DTYPE)       \
                                          : 0))
#define REDUCE_TYPES(kind, types)                                                                  \
    .dtypes = (types), .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},                       \
    .attributes = over_axes, .resolve = resolve_axes, REDUCTION(kind, OVER_AXES)
#define GLOBAL_POOL(kind)                                                                          \
    .dtypes = REF_FLOATING | REF_QUANTIZED,                                                        \
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0}}, REDUCTION(kind, OVER_SPACE)
#define SEARCH(kind)                                                                               \
    .dtypes = REF_NUMERIC | REF_SHORT_INTEGERS,                                                    \
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}}, .flags = REF_SELECTS,                    \
    .output = REF_INDEX, .attributes = on_axis, REDUCTION(kind, POSITION_ON_AXIS)

const ref_operator ref_reduce_max = {"ReduceMax", "The largest element over a set of axes",
                                     .flags = REF_KEEPS_SCALE | REF_SELECTS, REDUCE(LARGEST)};
const ref_operator ref_reduce_min = {"ReduceMin", "The smallest element over a set of axes",
                                     .flags = REF_KEEPS_SCALE | REF_SELECTS, REDUCE(SMALLEST)};
const ref_operator ref_reduce_sum = {"ReduceSum", "The sum over a set of axes", REDUCE(SUM)};
const ref_operator ref_reduce_mean = {"ReduceMean", "The mean over a set of axes", REDUCE(MEAN)};
const ref_operator ref_reduce_prod = {"ReduceProd", "The product over a set of axes",
                                      REDUCE(PRODUCT)};
const ref_operator ref_reduce_l2 = {"ReduceL2", "The Euclidean norm over a set of axes",
                                    REDUCE(NORM)};
const ref_operator ref_reduce_sum_square = {
    "ReduceSumSquare", "The sum of squares over a set of axes", REDUCE(SQUARES)};
const ref_operator ref_reduce_l1 = {
    "ReduceL1", "The sum of magnitudes over a set of axes",
    REDUCE_TYPES(MAGNITUDES, REF_FLOATING | REF_TYPE(REF_BIAS_DTYPE))};
const ref_operator ref_reduce_log_sum = {"ReduceLogSum",
                                         "The logarithm of the sum over a set of axes",
                                         REDUCE_TYPES(LOG_OF_SUM, REF_FLOATING)};
const ref_operator ref_reduce_log_sum_exp = {
    "ReduceLogSumExp", "The logarithm of the sum of exponentials over a set of axes",
    REDUCE_TYPES(LOG_SUM_EXP, REF_FLOATING)};
const ref_operator ref_global_average_pool = {"GlobalAveragePool", "The mean of each channel",
                                              GLOBAL_POOL(MEAN)};
const ref_operator ref_global_max_pool = {"GlobalMaxPool", "The largest element of each channel",
                                          .flags = REF_KEEPS_SCALE | REF_SELECTS,
                                          GLOBAL_POOL(LARGEST)};
const ref_operator ref_arg_max = {"ArgMax", "Where on an axis the largest element lies",
                                  SEARCH(LARGEST)};
const ref_operator ref_arg_min = {"ArgMin", "Where on an axis the smallest element lies",
                                  SEARCH(SMALLEST)};
