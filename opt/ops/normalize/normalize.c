/* Softmax, LogSoftmax, and the instance, layer, RMS and Lp normalisations. The largest element or
 * the mean is taken off first, so that large and offset inputs stay accurate. */
#include "opt/core/attributes.h"
#include "opt/core/broadcast.h"
#include "opt/core/checks.h"
#include "opt/ops/normalize/groups.h"
#include "opt/vector/elementary.h"

static vf32 total(const opt_group_totals *found) {
    return vf32_from_f64(vf64_load(found->totals));
}

static vf32 mean(const opt_group_totals *found) {
    return vf32_from_f64(vf64_div(vf64_load(found->totals), vf64_splat(found->count)));
}

static vf32 root(const opt_group_totals *found) {
    return vf32_from_f64(vf64_sqrt(vf64_load(found->totals)));
}

static vf32 reciprocal(const opt_group_totals *found) {
    return vf32_div(vf32_splat(1), total(found));
}

static vf32 logarithm(const opt_group_totals *found) {
    return vf32_log(total(found));
}

static vf32 reciprocal_deviation(const opt_group_totals *found) {
    const vf64 variance = vf64_add(vf64_div(vf64_load(found->totals), vf64_splat(found->count)),
                                   vf64_splat(found->epsilon));
    return vf32_from_f64(vf64_div(vf64_splat(1), vf64_sqrt(variance)));
}

VEC_INLINE vf32 score(vf32 x, vf32 centre, vf32 spread) {
    return vf32_mul(vf32_sub(x, centre), spread);
}

OPT_SCALING_KERNEL(probabilities, vf32_mul(x, spread))
OPT_SCALING_KERNEL(log_probabilities, vf32_sub(vf32_sub(x, centre), spread))
OPT_SCALING_KERNEL(scores, vf32_mul(score(x, centre, spread), scale))
OPT_SCALING_KERNEL(biased_scores, vf32_fma(score(x, centre, spread), scale, bias))
OPT_SCALING_KERNEL(scaled, vf32_mul(vf32_mul(x, spread), scale))
OPT_SCALING_KERNEL(over_norm,
                   vf32_select(vf32_equal(spread, vf32_zero()), spread, vf32_div(x, spread)))

/* A NaN reaches the sum, whatever the centre is. */
static const opt_group_method softmax = {
    .centre = {OPT_FOLD_PEAK, total},
    .spread = {OPT_FOLD_KEPT_EXPONENTIALS, reciprocal},
    .normalize = probabilities,
};

static const opt_group_method log_softmax = {
    .centre = {OPT_FOLD_PEAK, total},
    .spread = {OPT_FOLD_EXPONENTIALS, logarithm},
    .normalize = log_probabilities,
};

/* Without a bias, and with one. */
static const opt_group_method by_moments[] = {
    {{OPT_FOLD_SUM, mean}, {OPT_FOLD_DEVIATIONS, reciprocal_deviation}, .normalize = scores},
    {{OPT_FOLD_SUM, mean}, {OPT_FOLD_DEVIATIONS, reciprocal_deviation}, .normalize = biased_scores},
};

static const opt_group_method by_mean_square = {
    .spread = {OPT_FOLD_SQUARES, reciprocal_deviation},
    .normalize = scaled,
};

static const opt_group_method by_norm[] = {
    {.spread = {OPT_FOLD_MAGNITUDES, total}, .normalize = over_norm},
    {.spread = {OPT_FOLD_SQUARES, root}, .normalize = over_norm},
};

static plumb_status read_axis(const opt_setup *setup, int *axis) {
    return opt_resolve_axis(setup, opt_attribute_int(setup, "axis", -1),
                            setup->node->inputs[0]->rank, axis);
}

static plumb_status configure_softmax(void *state, const opt_setup *setup) {
    opt_groups *self = state;
    int axis = 0;
    OPT_TRY(opt_expect_like_types(setup, OPT_REAL_TYPES));
    OPT_TRY(read_axis(setup, &axis));
    self->method = setup->node->op->variant;
    return opt_groups_configure(self, setup, OPT_AXIS_BIT(axis));
}

static plumb_status configure_lp(void *state, const opt_setup *setup) {
    opt_groups *self = state;
    const int64_t order = opt_attribute_int(setup, "p", 2);
    int axis = 0;
    OPT_TRY(opt_expect_like_types(setup, OPT_FLOAT_TYPES));
    OPT_TRY(read_axis(setup, &axis));
    if (order != 1 && order != 2) {
        return opt_invalid(setup->message, "p must be 1 or 2");
    }
    self->method = &by_norm[order - 1];
    return opt_groups_configure(self, setup, OPT_AXIS_BIT(axis));
}

typedef plumb_status broadcaster(const opt_setup *setup, const opt_tensor *operand,
                                 const opt_tensor *target, opt_tensor *view);

static plumb_status configure_affine(opt_groups *self, const opt_setup *setup, int first_axis,
                                     broadcaster *broadcast) {
    const opt_node *node = setup->node;
    OPT_TRY(opt_expect_like_types(setup, OPT_FLOAT_TYPES));
    for (int i = 0; opt_input(node, 1 + i); i++) {
        OPT_TRY(broadcast(setup, node->inputs[1 + i], node->inputs[0],
                          &self->tensors[OPT_GROUPS_SCALE + i]));
    }
    self->method = (const opt_group_method *)node->op->variant + (opt_input(node, 2) != NULL);
    self->epsilon = (float)opt_attribute_float(setup, "epsilon", 1e-5);
    return opt_groups_configure(self, setup, OPT_ALL_AXES << first_axis);
}

static plumb_status configure_instance(void *state, const opt_setup *setup) {
    if (setup->node->inputs[0]->rank < 3) {
        return opt_invalid(setup->message, "the input needs a batch, channels and a spatial axis");
    }
    return configure_affine(state, setup, 2, opt_broadcast_channels);
}

static plumb_status configure_layer(void *state, const opt_setup *setup) {
    int axis = 0;
    OPT_TRY(read_axis(setup, &axis));
    if (opt_attribute_int(setup, "stash_type", 1) != 1) {
        return opt_unsupported(setup->message, "a stash_type other than 1 is not implemented");
    }
    return configure_affine(state, setup, axis, opt_broadcast);
}

static const opt_attribute_rule softmax_rules[] = {{"axis", OPT_INT}, {0}};
static const opt_attribute_rule lp_rules[] = {{"axis", OPT_INT}, {"p", OPT_INT}, {0}};
static const opt_attribute_rule instance_rules[] = {{"epsilon", OPT_FLOAT}, {0}};
static const opt_attribute_rule layer_rules[] = {
    {"axis", OPT_INT}, {"epsilon", OPT_FLOAT}, {"stash_type", OPT_INT}, {0}};

#define GROUPED(title, least, most, family, ...)                                                   \
    {                                                                                              \
        .name = (title), .min_inputs = (least), .max_inputs = (most), .takes_chain = true,         \
        .attributes = family##_rules, .state_size = sizeof(opt_groups),                            \
        .configure = configure_##family, .run = opt_groups_run, .variant = __VA_ARGS__             \
    }

const opt_operator opt_softmax = GROUPED("Softmax", 1, 1, softmax, &softmax);
const opt_operator opt_log_softmax = GROUPED("LogSoftmax", 1, 1, softmax, &log_softmax);
const opt_operator opt_instance_normalization =
    GROUPED("InstanceNormalization", 3, 3, instance, by_moments);
const opt_operator opt_layer_normalization =
    GROUPED("LayerNormalization", 2, 3, layer, by_moments, .optional_outputs = 2);
const opt_operator opt_rms_normalization =
    GROUPED("RMSNormalization", 2, 2, layer, &by_mean_square);
const opt_operator opt_lp_normalization = GROUPED("LpNormalization", 1, 1, lp, NULL);
