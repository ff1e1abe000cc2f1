/* Operators that scale each element by a measure of its group: the softmaxes, and the instance,
 * group, layer, RMS and Lp normalisations. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ref/ops/affine.h"
#include "ref/ops/allowance.h"
#include "ref/ops/block.h"
#include "ref/ops/broadcast.h"
#include "ref/ops/domain.h"
#include "ref/ops/groups.h"
#include "ref/ops/propagate.h"
#include "ref/ops/variance.h"

/* In a shorter group the mean is too exact to hide anything. */
#define AUDITED_GROUP 64
#define LOST_VARIANCE                                                                              \
    "each element is within its bound, but only for different errors of the mean within one "      \
    "group: the variance is losing precision"

typedef enum { ONE_AXIS, TRAILING_AXES, SPATIAL_AXES } scope;

enum { NORMALIZED, MEAN, INVERSE_DEVIATION };

/* An operator with a second input then multiplies by it, and adds its third. */
typedef struct {
    scope over;
    ref_pass passes[REF_MAX_PASSES];
    ref_result (*normalize)(const ref_context *ctx, ref_result x, const ref_group *group);
} normalization;

static void take_largest(const ref_context *ctx, ref_group *group, ref_result x) {
    (void)ctx;
    if (x.value > group->centre.value || isnan(x.value)) {
        group->centre = x;
    }
}

/* In exp2(x * log2(e) - max * log2(e)) both products are rounded before they cancel. */
static ref_result below_largest(const ref_context *ctx, ref_result x, const ref_group *group) {
    return ctx->declared.softmax_scales_first ? ref_minus(ctx, ref_with_roundings(ctx, x, 1),
                                                          ref_with_roundings(ctx, group->centre, 1))
                                              : ref_minus(ctx, x, group->centre);
}

static void take_exponential(const ref_context *ctx, ref_group *group, ref_result x) {
    group->terms.sum.without_factors = true;
    ref_group_add(ctx, group, ref_exp(ctx, below_largest(ctx, x, group)));
}

static void take_magnitude(const ref_context *ctx, ref_group *group, ref_result x) {
    ref_group_add(ctx, group, ref_within(fabs(x.value), x.bound));
}

static void take_square(const ref_context *ctx, ref_group *group, ref_result x) {
    ref_group_add(ctx, group, ref_times(ctx, x, x));
}

/* Every deviation carries the error of the mean, as it does in Welford's method. */
static void take_squared_deviation(const ref_context *ctx, ref_group *group, ref_result x) {
    take_square(ctx, group, ref_minus(ctx, x, group->centre));
}

static ref_result mean_of(const ref_context *ctx, const ref_group *group) {
    return ref_over(ctx, ref_group_total(ctx, group), ref_exact((double)group->terms.sum.count));
}

static void centre_on_mean(const ref_context *ctx, ref_group *group, const ref_problem *problem) {
    (void)problem;
    group->centre = mean_of(ctx, group);
}

static void divide_by_total(const ref_context *ctx, ref_group *group, const ref_problem *problem) {
    (void)problem;
    group->divisor = ref_group_total(ctx, group);
}

static void divide_by_root(const ref_context *ctx, ref_group *group, const ref_problem *problem) {
    (void)problem;
    group->divisor = ref_sqrt(ctx, ref_group_total(ctx, group));
}

static void divide_by_deviation(const ref_context *ctx, ref_group *group,
                                const ref_problem *problem) {
    group->divisor = ref_deviation(ctx, mean_of(ctx, group), ref_epsilon_of(problem));
}

static ref_result softmax(const ref_context *ctx, ref_result x, const ref_group *group) {
    ref_result y = ref_over(ctx, ref_exp(ctx, below_largest(ctx, x, group)), group->divisor);
    if (x.value == group->centre.value && isfinite(y.value)) {
        /* The largest element divides by its own exp(0), so however rough that is, it cancels. */
        const double declared_excess =
            ref_exp(ctx, ref_exact(0)).bound - 2 * REF_EXP_ULPS * REF_UNIT;
        y.bound -= 2 * y.value * y.value * fmax(declared_excess, 0);
    }
    return y;
}

static ref_result log_softmax(const ref_context *ctx, ref_result x, const ref_group *group) {
    return ref_minus(ctx, below_largest(ctx, x, group), ref_log(ctx, group->divisor));
}

static ref_result standard_score(const ref_context *ctx, ref_result x, const ref_group *group) {
    return ref_standardize(ctx, x, group->centre, group->divisor);
}

static ref_result over_divisor(const ref_context *ctx, ref_result x, const ref_group *group) {
    return ref_over(ctx, x, group->divisor);
}

static ref_result over_norm(const ref_context *ctx, ref_result x, const ref_group *group) {
    return group->divisor.value == 0 ? ref_exact(0) : over_divisor(ctx, x, group);
}

static const normalization by_l1_norm = {ONE_AXIS, {{take_magnitude, divide_by_total}}, over_norm};
static const normalization by_l2_norm = {ONE_AXIS, {{take_square, divide_by_root}}, over_norm};

static const normalization *normalization_of(const ref_problem *problem) {
    return ref_int(problem, "p") == 1 ? &by_l1_norm : problem->op->detail;
}

static ref_span span_of(const ref_problem *problem) {
    const scope over = normalization_of(problem)->over;
    const int first = over == SPATIAL_AXES ? 2 : ref_axis(problem, "axis");
    const int64_t groups = ref_int(problem, "num_groups");
    return (ref_span){first, over == ONE_AXIS ? first : problem->inputs[0].rank - 1,
                      groups ? ref_max(problem->inputs[0].shape[1] / groups, 1) : 0};
}

static bool check_parameters(const ref_problem *problem, ref_error *error) {
    if (normalization_of(problem)->over == SPATIAL_AXES) {
        return ref_check_channel_parameters(problem, error);
    }
    for (int input = 1; input < problem->input_count; input++) {
        const ref_view *parameter = &problem->inputs[input];
        if (parameter->present && !ref_broadcasts_to(parameter, &problem->inputs[0])) {
            return ref_refuse(error, "inputs", "%s does not broadcast to the shape of X",
                              problem->op->inputs[input].name);
        }
    }
    return true;
}

/* Nearly always, a parameter has the shape of one group. */
static void conform_parameters(ref_problem *problem, const ref_draw *draw) {
    ref_view group = problem->inputs[0];
    const int first = ref_axis(problem, "axis");
    group.rank -= first;
    memmove(group.shape, group.shape + first, group.rank * sizeof *group.shape);
    const bool broadcasts = ref_draw_percent(draw, "parameters broadcast", 0, 25);
    for (int input = 1; input < problem->input_count; input++) {
        if (broadcasts) {
            ref_draw_broadcast(problem, input, &problem->inputs[0], draw);
        } else {
            problem->inputs[input].rank = group.rank;
            memcpy(problem->inputs[input].shape, group.shape, sizeof group.shape);
        }
    }
}

static void conform_groups(ref_problem *problem, const ref_draw *draw) {
    ref_view *x = &problem->inputs[0];
    const int64_t groups = ref_min(ref_int(problem, "num_groups"), 64);
    ref_set_ints(problem, "num_groups", 1, &groups);
    x->shape[1] = ref_ceil_div(x->shape[1], groups > 4 ? groups : 1) * groups;
    ref_conform_channel_parameters(problem, draw);
}

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const int64_t groups = ref_int(problem, "num_groups");
    if (normalization_of(problem)->over == SPATIAL_AXES && x->rank <= 2 - (groups > 0)) {
        return ref_refuse(error, "inputs",
                          groups ? "X needs the axes N and C"
                                 : "the input needs N, C and a spatial axis");
    }
    if (groups && x->shape[1] % groups != 0) {
        return ref_refuse(error, "num_groups",
                          "%" PRId64 " groups do not divide %" PRId64 " channels", groups,
                          x->shape[1]);
    }
    if (!check_parameters(problem, error)) {
        return false;
    }
    const ref_span span = span_of(problem);
    problem->reads = ref_max(ref_span_count(&problem->inputs[0], span), 1);
    problem->shares_reads = true;
    problem->group_axes = (2U << span.last) - (1U << span.first);
    for (int output = MEAN; output <= problem->later_output_count; output++) {
        ref_view *statistic = &problem->outputs[output];
        statistic->rank = problem->inputs[0].rank;
        for (int axis = 0; axis < statistic->rank; axis++) {
            statistic->shape[axis] = axis < span.first ? problem->inputs[0].shape[axis] : 1;
        }
    }
    return ref_infer_same_shape(problem, error);
}

static ref_view parameter_view(const ref_problem *problem, int input) {
    if (!problem->inputs[input].present) {
        return (ref_view){.present = false};
    }
    return normalization_of(problem)->over == SPATIAL_AXES
               ? ref_channel_view(problem, input)
               : ref_broadcast_view(&problem->inputs[input], &problem->output);
}

static ref_result statistic_of(const ref_context *ctx, const ref_group *group) {
    if (ctx->declared.output == INVERSE_DEVIATION) {
        return ref_over(ctx, ref_exact(1), group->divisor);
    }
    /* A running mean subtracts an infinity from itself. */
    return isinf(group->centre.value) && ref_chooses(ctx, REF_ADDS_ZEROS) ? ref_exact(NAN)
                                                                          : group->centre;
}

static bool compute_statistic(const ref_context *ctx, const ref_problem *problem,
                              const ref_box *block, ref_result *results) {
    const ref_groups measured = ref_groups_measure(ctx, problem, block, span_of(problem),
                                                   normalization_of(problem)->passes);
    const bool empty = ref_box_count(&measured.source) == 0;
    for (int64_t i = 0; measured.groups && i < measured.count; i++) {
        results[i] = empty ? ref_unjudged() : statistic_of(ctx, &measured.groups[i]);
    }
    const bool ok = measured.groups != NULL;
    free(measured.groups);
    return ok;
}

static bool apply(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                  ref_result *results) {
    const normalization *how = normalization_of(problem);
    const ref_groups measured =
        ref_groups_measure(ctx, problem, block, span_of(problem), how->passes);
    if (!measured.groups) {
        return false;
    }
    int64_t index[PLUMB_MAX_RANK];
    ref_result *result = results;
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        const ref_group *group = ref_group_at(&measured, index);
        *result = how->normalize(ctx, *result, group);
        /* After other steps, a group may be known too roughly to say what divides it. */
        if (problem->running && group->worst_input > 0 &&
            (isinf(group->worst_input) || group->divisor.value == 0)) {
            *result = ref_open(result->value);
        }
        result++;
    }
    free(measured.groups);
    const ref_view scale = parameter_view(problem, 1);
    const ref_view bias = parameter_view(problem, 2);
    return !scale.present || ref_scale_and_shift(ctx, &scale, &bias, block, results);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    return (ctx->declared.output == NORMALIZED ? ref_read_and_apply
                                               : compute_statistic)(ctx, problem, block, results);
}

static int64_t audit(const ref_context *ctx, const ref_problem *problem, const ref_view *actual,
                     const ref_box *block) {
    if (ctx->declared.output != NORMALIZED || problem->reads < AUDITED_GROUP ||
        ctx->declared.one_pass_variance) {
        return 0;
    }
    const ref_groups measured = ref_groups_measure(ctx, problem, block, span_of(problem),
                                                   normalization_of(problem)->passes);
    const ref_view scale = parameter_view(problem, 1);
    const ref_view bias = parameter_view(problem, 2);
    const int64_t failures =
        measured.groups
            ? ref_count_inconsistent_groups(ctx, problem, &measured, &scale, &bias, actual, block)
            : -1;
    free(measured.groups);
    return failures;
}

static void fit_softmax(const ref_problem *problem, int input, ref_range *range) {
    if (ref_format_of(problem->inputs[input].dtype)->floating ||
        range->high - range->low > 2 * REF_EXP_REACH) {
        ref_range_for_exponentials(range);
    }
}

/* The sum of squares must stay finite in f32. */
static void fit_squares(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    ref_range_shrink(range, 0x1p60 / sqrt((double)problem->reads));
}

static const ref_attribute_spec one_axis = {"axis", REF_INT, "The axis to normalise",
                                            REF_DEFAULT(-1), .values = REF_AXIS};
static const ref_attribute_spec first_axis = {"axis", REF_INT,
                                              "The first of the trailing axes to normalise",
                                              REF_DEFAULT(-1), .values = REF_AXIS};
static const ref_attribute_spec order = {
    "p", REF_INT, "The norm, 1 or 2", REF_DEFAULT(2), REF_BETWEEN(1, 2), .refusal = "p is 1 or 2"};
static const ref_attribute_spec stash_type = {
    "stash_type",   REF_INT,           "The type of the statistics; only 1, f32",
    REF_DEFAULT(1), REF_BETWEEN(1, 1), .refusal = "only stash_type 1, f32, is implemented"};
static const ref_attribute_spec group_count = {
    "num_groups", REF_INT, "The runs into which the channels fall", REF_REQUIRED, REF_AT_LEAST(1)};
static const ref_attribute_spec *const along_axis[] = {&one_axis, NULL};
static const ref_attribute_spec *const from_axis[] = {&first_axis, &ref_epsilon, &stash_type, NULL};

#define SOFTMAX_PASSES                                                                             \
    {                                                                                              \
        {take_largest, NULL}, {                                                                    \
            take_exponential, divide_by_total                                                      \
        }                                                                                          \
    }
#define MOMENT_PASSES                                                                              \
    {                                                                                              \
        {ref_group_add, centre_on_mean}, {                                                         \
            take_squared_deviation, ref_conclude_variance                                          \
        }                                                                                          \
    }

const ref_operator ref_softmax = {
    .name = "Softmax",
    .about = "exp(X) over its sum along an axis",
    .dtypes = REF_FLOATING | REF_QUANTIZED,
    .inputs = {{"input", "Rank 1 or more", REF_LIKE_FIRST, 0}},
    .attributes = along_axis,
    .infer = infer,
    .compute = compute,
    .apply = apply,
    .fit = fit_softmax,
    .detail = &(const normalization){ONE_AXIS, SOFTMAX_PASSES, softmax},
};

const ref_operator ref_log_softmax = {
    .name = "LogSoftmax",
    .about = "The logarithm of Softmax",
    .dtypes = REF_FLOATING | REF_QUANTIZED,
    .inputs = {{"input", "Rank 1 or more", REF_LIKE_FIRST, 0}},
    .attributes = along_axis,
    .infer = infer,
    .compute = compute,
    .apply = apply,
    .fit = fit_softmax,
    .detail = &(const normalization){ONE_AXIS, SOFTMAX_PASSES, log_softmax},
};

const ref_operator ref_instance_normalization = {
    .name = "InstanceNormalization",
    .about = "Each channel of each sample to mean 0 and variance 1, then scaled and shifted",
    .dtypes = REF_FLOATING,
    .inputs = {{"input", "[N, C, spatial...]", REF_LIKE_FIRST, 0},
               {"scale", "[C]", REF_LIKE_FIRST, REF_PARAMETER},
               {"B", "[C]", REF_LIKE_FIRST, REF_PARAMETER}},
    .attributes = (const ref_attribute_spec *const[]){&ref_epsilon, NULL},
    .infer = infer,
    .conform = ref_conform_channel_parameters,
    .compute = compute,
    .apply = apply,
    .audit = audit,
    .audit_failure = LOST_VARIANCE,
    .fit = fit_squares,
    .detail = &(const normalization){SPATIAL_AXES, MOMENT_PASSES, standard_score},
};

const ref_operator ref_group_normalization = {
    .name = "GroupNormalization",
    .about =
        "Each run of channels of each sample to mean 0 and variance 1, then scaled and shifted",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0},
               {"scale", "[C]", REF_LIKE_FIRST, REF_PARAMETER},
               {"bias", "[C]", REF_LIKE_FIRST, REF_PARAMETER}},
    REF_ATTRIBUTES(&group_count, &ref_epsilon, &stash_type),
    .infer = infer,
    .conform = conform_groups,
    .compute = compute,
    .apply = apply,
    .audit = audit,
    .audit_failure = LOST_VARIANCE,
    .fit = fit_squares,
    .detail = &(const normalization){SPATIAL_AXES, MOMENT_PASSES, standard_score},
};

const ref_operator ref_layer_normalization = {
    .name = "LayerNormalization",
    .about = "The trailing axes to mean 0 and variance 1, then scaled and shifted",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "Rank 1 or more", REF_LIKE_FIRST, 0},
               {"Scale", "Broadcast to X", REF_LIKE_FIRST, REF_PARAMETER},
               {"B", "Broadcast to X", REF_LIKE_FIRST, REF_PARAMETER | REF_OPTIONAL}},
    .later_outputs = {{"Mean", "Of each group, with the normalised axes of extent 1", REF_STATISTIC,
                       REF_OPTIONAL},
                      {"InvStdDev", "1 / sqrt(variance + epsilon), likewise", REF_STATISTIC,
                       REF_OPTIONAL}},
    .attributes = from_axis,
    .infer = infer,
    .conform = conform_parameters,
    .compute = compute,
    .apply = apply,
    .audit = audit,
    .audit_failure = LOST_VARIANCE,
    .fit = fit_squares,
    .detail = &(const normalization){TRAILING_AXES, MOMENT_PASSES, standard_score},
};

const ref_operator ref_rms_normalization = {
    .name = "RMSNormalization",
    .about = "X over its root mean square on the trailing axes, then scaled",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "Rank 1 or more", REF_LIKE_FIRST, 0},
               {"scale", "Broadcast to X", REF_LIKE_FIRST, REF_PARAMETER}},
    .attributes = from_axis,
    .infer = infer,
    .conform = conform_parameters,
    .compute = compute,
    .apply = apply,
    .fit = fit_squares,
    .detail =
        &(const normalization){TRAILING_AXES, {{take_square, divide_by_deviation}}, over_divisor},
};

const ref_operator ref_lp_normalization = {
    .name = "LpNormalization",
    .about = "X over its norm along an axis, or 0 where that is 0",
    .dtypes = REF_FLOATING,
    .inputs = {{"input", "Rank 1 or more", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&one_axis, &order, NULL},
    .infer = infer,
    .compute = compute,
    .apply = apply,
    .fit = fit_squares,
    .detail = &by_l2_norm,
};
