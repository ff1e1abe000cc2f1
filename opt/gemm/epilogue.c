#include "opt/gemm/epilogue.h"

#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/lanes.h"

#include <math.h>

enum { ACTIVATIONS, WEIGHTS, BIAS };

static plumb_status check_types(const opt_setup *setup, int weights_channel_axis) {
    const opt_tensor *input = setup->node->inputs[ACTIVATIONS];
    const opt_tensor *weights = setup->node->inputs[WEIGHTS];
    const opt_tensor *bias = opt_input(setup->node, BIAS);
    const opt_tensor *output = &setup->node->output;
    const bool quantized = opt_dtype_is_quantized(input->dtype);
    OPT_TRY(opt_expect_input_type(setup, ACTIVATIONS, OPT_NUMBER_TYPES));
    OPT_TRY(opt_expect_type(setup, weights, opt_types_like(input->dtype)));
    OPT_TRY(opt_expect_type(setup, output, opt_types_like(input->dtype)));
    if (bias) {
        OPT_TRY(opt_expect_type(setup, bias, opt_types_like(quantized ? PLUMB_S32 : input->dtype)));
    }
    if (!quantized && (input->has_scales || weights->has_scales || output->has_scales ||
                       (bias && bias->has_scales))) {
        return opt_unsupported(setup->message, "scales on %s are not implemented",
                               opt_dtype_name(input->dtype));
    }
    if (weights->quantized_axis >= 0 && weights->quantized_axis != weights_channel_axis) {
        return opt_invalid(setup->message, "per-channel scales must follow the output's channels");
    }
    if (output->quantized_axis >= 0) {
        return opt_unsupported(setup->message, "per-channel output scales are not implemented");
    }
    if (quantized && bias && !bias->has_scales) {
        return opt_unsupported(setup->message, "a quantized bias must state its scales");
    }
    return PLUMB_OK;
}

/* On s32, factors are applied as integers. */
static bool is_whole(double factor) {
    return factor == trunc(factor) && fabs(factor) <= 0x1p24;
}

static plumb_status read_clamp(opt_epilogue *epilogue, const opt_setup *setup) {
    const plumb_attribute *clamp = opt_attribute(setup, "clamp");
    if (clamp && (clamp->count != 2 || !(clamp->floats[0] <= clamp->floats[1]))) {
        return opt_invalid(setup->message, "clamp must hold a low limit, then a high one");
    }
    const float unit = setup->node->output.scales[0];
    epilogue->low = clamp ? (float)clamp->floats[0] / unit : -INFINITY;
    epilogue->high = clamp ? (float)clamp->floats[1] / unit : INFINITY;
    return PLUMB_OK;
}

/* `count` values: the tensor's scales, repeated if need be, times `factor`, rounded once. */
static const float *rescale(const opt_setup *setup, const opt_tensor *tensor, int64_t count,
                            double factor) {
    const int64_t period = tensor->quantized_axis < 0 ? 1 : tensor->shape[tensor->quantized_axis];
    float *scales = opt_arena_allocate(setup->arena, count, sizeof *scales);
    for (int64_t i = 0; scales && i < count; i++) {
        scales[i] = (float)(tensor->scales[i % period] * factor);
    }
    return scales;
}

static plumb_status prepare_bias(opt_epilogue *epilogue, const opt_setup *setup, double beta) {
    static const float one = 1;
    static const int32_t zero = 0;
    const opt_tensor *bias = opt_input(setup->node, BIAS);
    /* As in BLAS, a beta of 0 hides even a NaN. */
    epilogue->has_bias = bias && beta != 0;
    epilogue->bias_factor = 1;
    if (!epilogue->has_bias) {
        epilogue->bias = (opt_tensor){
            .dtype = PLUMB_S32, .scales = &one, .zero_points = &zero, .quantized_axis = -1};
        return PLUMB_OK;
    }
    epilogue->bias = *bias;
    if (bias->has_scales) {
        const int64_t count = bias->quantized_axis < 0 ? 1 : bias->shape[bias->quantized_axis];
        epilogue->bias.scales = rescale(setup, bias, count, beta / setup->node->output.scales[0]);
    } else {
        epilogue->bias_factor = (float)beta;
    }
    return epilogue->bias.scales ? PLUMB_OK : opt_out_of_memory(setup->message);
}

plumb_status opt_epilogue_configure(opt_epilogue *epilogue, const opt_setup *setup,
                                    opt_epilogue_terms terms) {
    const opt_node *node = setup->node;
    OPT_TRY(check_types(setup, terms.weights_channel_axis));
    OPT_TRY(read_clamp(epilogue, setup));
    if (node->output.dtype == PLUMB_S32 && !(is_whole(terms.alpha) && is_whole(terms.beta))) {
        return opt_unsupported(setup->message,
                               "on s32, alpha and beta must be whole numbers up to 2^24");
    }
    epilogue->per_channel = node->inputs[WEIGHTS]->quantized_axis >= 0;
    epilogue->multipliers =
        rescale(setup, node->inputs[WEIGHTS], epilogue->per_channel ? terms.channels : 1,
                terms.alpha * node->inputs[ACTIVATIONS]->scales[0] / node->output.scales[0]);
    if (!epilogue->multipliers) {
        return opt_out_of_memory(setup->message);
    }
    return prepare_bias(epilogue, setup, terms.beta);
}

opt_view opt_epilogue_bias(const opt_epilogue *epilogue, const opt_tensor *bias,
                           const opt_call *call) {
    static const int32_t no_bias = 0;
    return opt_view_of(bias, epilogue->has_bias ? call->inputs[BIAS] : &no_bias);
}

static void apply_s32(const opt_epilogue *epilogue, const opt_sum_row *row) {
    const vs32 multiplier = vs32_from_f32(vf32_splat(epilogue->multipliers[0]));
    const vs32 bias_factor = vs32_from_f32(vf32_splat(epilogue->bias_factor));
    const vs32 low = vs32_from_f32(vf32_trunc(vf32_splat(epilogue->low)));
    const vs32 high = vs32_from_f32(vf32_trunc(vf32_splat(epilogue->high)));
    int32_t values[OPT_EPILOGUE_LONGEST_ROW];
    opt_row_load_s32(&row->bias, row->count, values);
    for (int64_t i = 0; i < row->count; i += VEC_LANES) {
        const int64_t count = opt_min(row->count - i, VEC_LANES);
        const vs32 bias = vs32_load_part(values + i, count);
        const vs32 sums = vs32_load_part((const int32_t *)row->sums + i, count);
        const vs32 total = vs32_add(vs32_mul(sums, multiplier), vs32_mul(bias, bias_factor));
        vs32_store(values + i, vs32_min(vs32_max(total, low), high));
    }
    opt_row_store_s32(&row->output, row->count, values);
}

/* Values along a row: one for each element, or the same for all. */
typedef struct {
    const float *values;
    bool vary;
} row_terms;

VEC_INLINE vf32 load_terms(row_terms terms, int64_t first, int64_t count) {
    return terms.vary ? vf32_load_part(terms.values + first, count) : vf32_splat(*terms.values);
}

static row_terms load_biases(const opt_epilogue *epilogue, const opt_sum_row *row, float *values) {
    const bool vary = row->bias.stride != 0;
    const int64_t count = vary ? row->count : 1;
    opt_row_load(&row->bias, count, values);
    for (int64_t i = 0; epilogue->bias_factor != 1 && i < count; i += VEC_LANES) {
        const vf32 biases = vf32_load_part(values + i, opt_min(count - i, VEC_LANES));
        vf32_store(values + i, vf32_mul(biases, vf32_splat(epilogue->bias_factor)));
    }
    return (row_terms){values, vary};
}

/* `dtype` repeats the output's as a constant, so that the compiler makes a loop for each type. */
VEC_INLINE void apply_typed(plumb_dtype dtype, const opt_epilogue *epilogue, opt_sum_row row,
                            row_terms biases) {
    const row_terms multipliers = {epilogue->multipliers +
                                       (epilogue->per_channel ? row.channel : 0),
                                   epilogue->per_channel && row.along_channels};
    const vf32 low = vf32_splat(epilogue->low);
    const vf32 high = vf32_splat(epilogue->high);
    const bool clamps = epilogue->low > -INFINITY || epilogue->high < INFINITY;
    const vs32 zero_point = vs32_splat(*row.output.zero_points);
    for (int64_t i = 0; i < row.count; i += VEC_LANES) {
        const opt_lanes lanes = {row.output.address + i * row.output.stride, row.output.stride,
                                 opt_min(row.count - i, VEC_LANES)};
        const vf32 bias = load_terms(biases, i, lanes.count);
        const vf32 sums = vf32_load_part((const float *)row.sums + i, lanes.count);
        vf32 values = vf32_fma(sums, load_terms(multipliers, i, lanes.count), bias);
        if (clamps) {
            values = vf32_clamp(values, low, high);
        }
        if (opt_dtype_is_float(dtype)) {
            opt_lanes_store_float(dtype, lanes, values);
        } else {
            opt_lanes_store_codes(dtype, lanes, vs32_from_f32(values), zero_point);
        }
    }
}

void opt_epilogue_apply(const opt_epilogue *epilogue, const opt_sum_row *row) {
    if (row->output.dtype == PLUMB_S32) {
        apply_s32(epilogue, row);
        return;
    }
    float values[OPT_EPILOGUE_LONGEST_ROW];
    const row_terms biases = load_biases(epilogue, row, values);
    if (row->output.dtype == PLUMB_F32) {
        apply_typed(PLUMB_F32, epilogue, *row, biases);
    } else if (row->output.dtype == PLUMB_F16) {
        apply_typed(PLUMB_F16, epilogue, *row, biases);
    } else if (row->output.dtype == PLUMB_QU8) {
        apply_typed(PLUMB_QU8, epilogue, *row, biases);
    } else {
        apply_typed(PLUMB_QS8, epilogue, *row, biases);
    }
}

void opt_epilogue_apply_block(const opt_epilogue *epilogue, const opt_destination *to,
                              const opt_range part[2], const opt_sum_block *block) {
    const int along = block->along;
    opt_range rest[2] = {part[0], part[1]};
    /* The channels are one axis, so only the positions can fall into several sheets. */
    while (opt_range_length(rest[OPT_SIDE_POSITIONS]) > 0) {
        const opt_sheet output = opt_matrix_sheet(&to->output, rest);
        const opt_sheet bias = opt_matrix_sheet(&to->bias, rest);
        const int32_t *sums = block->sums +
                              (rest[1 - along].begin - part[1 - along].begin) * block->pitch +
                              (rest[along].begin - part[along].begin);
        opt_sum_row row = {
            .count = output.lengths[along],
            .channel = to->first_channel + rest[OPT_SIDE_CHANNELS].begin,
            .along_channels = along == OPT_SIDE_CHANNELS,
        };
        for (int64_t i = 0; i < output.lengths[1 - along]; i++) {
            row.sums = sums + i * block->pitch;
            row.bias = opt_sheet_row(&bias, along, i);
            row.output = opt_sheet_row(&output, along, i);
            opt_epilogue_apply(epilogue, &row);
            row.channel += !row.along_channels;
        }
        rest[OPT_SIDE_POSITIONS].begin += output.lengths[OPT_SIDE_POSITIONS];
    }
}
