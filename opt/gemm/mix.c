#include "opt/gemm/mix.h"

#include "opt/core/checks.h"

enum { FACTOR_TYPES = OPT_FLOAT_TYPES | OPT_SCALED_TYPES };

static bool both_are_in(const opt_node *node, unsigned types) {
    return opt_dtype_is_in(node->inputs[OPT_ACTIVATIONS]->dtype, types) &&
           opt_dtype_is_in(node->inputs[OPT_WEIGHTS]->dtype, types);
}

static bool has_blocks_or_offsets(const opt_tensor *tensor) {
    return tensor->block_size > 0 || tensor->offsets;
}

static bool is_unscaled(const opt_tensor *tensor) {
    bool unscaled = !has_blocks_or_offsets(tensor);
    for (int64_t i = 0; unscaled && i < opt_tensor_scale_count(tensor); i++) {
        unscaled = tensor->scales[i] == 1;
    }
    return unscaled;
}

/* Empty if the operands do not go together. */
static unsigned result_types(const opt_node *node) {
    if (both_are_in(node, FACTOR_TYPES)) {
        const bool whole = node->output.dtype == PLUMB_S32 && both_are_in(node, OPT_CODE_TYPES) &&
                           is_unscaled(node->inputs[OPT_ACTIVATIONS]) &&
                           is_unscaled(node->inputs[OPT_WEIGHTS]);
        return FACTOR_TYPES | whole << PLUMB_S32;
    }
    if (both_are_in(node, OPT_SHORT_TYPES)) {
        return OPT_FLOAT_TYPES | 1U << PLUMB_S32;
    }
    return both_are_in(node, 1U << PLUMB_S32) << PLUMB_S32;
}

static bool may_give_codes(const opt_node *node) {
    return opt_dtype_is_quantized(node->output.dtype) || node->is_followed;
}

static unsigned bias_types(const opt_node *node) {
    const opt_tensor *activations = node->inputs[OPT_ACTIVATIONS];
    if (node->output.dtype == PLUMB_S32) {
        return 1U << PLUMB_S32;
    }
    const bool has_one_unit = both_are_in(node, OPT_CODE_TYPES) && may_give_codes(node) &&
                              activations->quantized_axis < 0 && !activations->offsets &&
                              !has_blocks_or_offsets(node->inputs[OPT_WEIGHTS]);
    return OPT_FLOAT_TYPES | (has_one_unit ? OPT_INDEX_TYPES : 0);
}

static plumb_status check_types(const opt_setup *setup) {
    const opt_node *node = setup->node;
    const opt_tensor *bias = opt_input(node, OPT_BIAS);
    if (!opt_dtype_is_in(node->output.dtype, result_types(node))) {
        return opt_invalid(setup->message, "%s cannot make %s from these %s and %s", node->op->name,
                           opt_dtype_name(node->output.dtype),
                           opt_dtype_name(node->inputs[OPT_ACTIVATIONS]->dtype),
                           opt_dtype_name(node->inputs[OPT_WEIGHTS]->dtype));
    }
    return bias ? opt_expect_type(setup, bias, bias_types(node)) : PLUMB_OK;
}

static plumb_status check_scales(const opt_setup *setup, opt_mix_rules rules) {
    const opt_node *node = setup->node;
    const opt_tensor *bias = opt_input(node, OPT_BIAS);
    const bool bias_is_scaled = bias && !opt_dtype_is_float(bias->dtype) && may_give_codes(node);
    const opt_tensor *const all[] = {node->inputs[OPT_ACTIVATIONS], node->inputs[OPT_WEIGHTS],
                                     &node->output,
                                     bias && opt_dtype_is_float(bias->dtype) ? bias : NULL};
    for (size_t i = 0; i < sizeof all / sizeof(opt_tensor *); i++) {
        if (all[i] && all[i]->has_scales && !opt_dtype_is_in(all[i]->dtype, OPT_SCALED_TYPES)) {
            return opt_unsupported(setup->message, "scales on %s are not implemented",
                                   opt_dtype_name(all[i]->dtype));
        }
    }
    for (int i = OPT_ACTIVATIONS; i <= OPT_WEIGHTS; i++) {
        const int axis = all[i]->quantized_axis;
        if (axis >= 0 && all[i]->block_size == 0 && axis != rules.scaled_axes[i]) {
            return opt_invalid(setup->message, "the scales of input %d must follow the output's %s",
                               i, i == OPT_WEIGHTS ? "channels" : "rows");
        }
    }
    if (has_blocks_or_offsets(&node->output)) {
        return opt_invalid(setup->message, "the output cannot have blocks or offsets");
    }
    if (node->output.quantized_axis >= 0) {
        return opt_unsupported(setup->message, "per-channel output scales are not implemented");
    }
    if (bias_is_scaled && !bias->has_scales) {
        return opt_unsupported(setup->message, "a quantized bias must state its scales");
    }
    return PLUMB_OK;
}

static bool fits_a_byte(const opt_tensor *operand) {
    return !opt_dtype_is_float(operand->dtype) && opt_dtype_size(operand->dtype) == 1 &&
           !has_blocks_or_offsets(operand);
}

static opt_summation summation_of(const opt_node *node, opt_mix_rules rules) {
    const opt_tensor *activations = node->inputs[OPT_ACTIVATIONS];
    if (fits_a_byte(activations) && fits_a_byte(node->inputs[OPT_WEIGHTS]) &&
        (activations->quantized_axis < 0 || rules.rows_are_positions)) {
        return OPT_SUM_CODES;
    }
    return node->output.dtype == PLUMB_S32 ? OPT_SUM_WRAPPING : OPT_SUM_REALS;
}

static bool needs_places(opt_summation sums, const opt_tensor *operand, int input) {
    if (sums == OPT_SUM_CODES) {
        return opt_dtype_is_packed(operand->dtype);
    }
    /* Weights that stay narrow find their scales by place, however few those are. */
    return opt_tensor_needs_runs(operand) || operand->quantized_axis >= 0 ||
           (sums == OPT_SUM_REALS && input == OPT_WEIGHTS &&
            !opt_dtype_is_in(operand->dtype, OPT_FLOAT_TYPES));
}

/* A copy that reads as its codes less their zero points. NULL if there is no memory. */
static const opt_tensor *without_scales(const opt_tensor *operand, opt_arena *arena) {
    const int64_t count = opt_tensor_scale_count(operand);
    opt_tensor *copy = opt_arena_allocate(arena, 1, sizeof *copy);
    float *ones = opt_arena_allocate(arena, count, sizeof *ones);
    if (!copy || !ones) {
        return NULL;
    }
    for (int64_t i = 0; i < count; i++) {
        ones[i] = 1;
    }
    *copy = *operand;
    copy->scales = ones;
    return copy;
}

plumb_status opt_mix_configure(opt_mix *mix, const opt_setup *setup, opt_mix_rules rules) {
    OPT_TRY(check_types(setup));
    OPT_TRY(check_scales(setup, rules));
    mix->sums = summation_of(setup->node, rules);
    for (int i = OPT_ACTIVATIONS; i <= OPT_WEIGHTS; i++) {
        const opt_tensor *operand = setup->node->inputs[i];
        mix->operands[i] = *operand;
        if (!needs_places(mix->sums, operand, i)) {
            continue;
        }
        mix->operands[i] = opt_tensor_as_places(operand);
        if (mix->sums == OPT_SUM_CODES) {
            mix->sources[i] = without_scales(operand, setup->arena);
        } else {
            mix->sources[i] = operand;
            mix->operands[i].quantized_axis = -1;
        }
        if (!mix->sources[i]) {
            return opt_out_of_memory(setup->message);
        }
    }
    return PLUMB_OK;
}
