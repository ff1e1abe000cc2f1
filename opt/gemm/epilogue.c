#include "opt/gemm/epilogue.h"

#include "opt/core/attributes.h"
#include "opt/core/lanes.h"

#include <math.h>

static const float one = 1;
static const int32_t zero = 0;
static const opt_tensor plain_scalar = {
    .dtype = PLUMB_S32, .scales = &one, .zero_points = &zero, .quantized_axis = -1};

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
    const opt_tensor *bias = opt_input(setup->node, OPT_BIAS);
    /* As in BLAS, a beta of 0 hides even a NaN. */
    epilogue->has_bias = bias && beta != 0;
    epilogue->bias_factor = 1;
    if (!epilogue->has_bias) {
        epilogue->bias = plain_scalar;
        return PLUMB_OK;
    }
    epilogue->bias = *bias;
    if (bias->has_scales && setup->node->output.dtype != PLUMB_S32) {
        const int64_t count = bias->quantized_axis < 0 ? 1 : bias->shape[bias->quantized_axis];
        epilogue->bias.scales = rescale(setup, bias, count, beta / setup->node->output.scales[0]);
    } else {
        epilogue->bias_factor = (float)(beta / setup->node->output.scales[0]);
    }
    return epilogue->bias.scales ? PLUMB_OK : opt_out_of_memory(setup->message);
}

plumb_status opt_epilogue_configure(opt_epilogue *epilogue, const opt_setup *setup,
                                    opt_epilogue_terms terms) {
    const opt_node *node = setup->node;
    epilogue->has_sink = node->has_sink;
    OPT_TRY(read_clamp(epilogue, setup));
    if (node->output.dtype == PLUMB_S32 && !(is_whole(terms.alpha) && is_whole(terms.beta))) {
        return opt_unsupported(setup->message,
                               "on s32, alpha and beta must be whole numbers up to 2^24");
    }
    const opt_mix *mix = &epilogue->mix;
    const bool sums_codes = mix->sums == OPT_SUM_CODES;
    const opt_tensor *weights = sums_codes ? node->inputs[OPT_WEIGHTS] : &plain_scalar;
    const bool one_scale = sums_codes && !opt_mix_scales_positions(mix);
    const double scale = one_scale ? node->inputs[OPT_ACTIVATIONS]->scales[0] : 1;
    epilogue->per_channel = weights->quantized_axis >= 0;
    epilogue->multipliers = rescale(setup, weights, epilogue->per_channel ? terms.channels : 1,
                                    terms.alpha * scale / node->output.scales[0]);
    if (!epilogue->multipliers) {
        return opt_out_of_memory(setup->message);
    }
    return prepare_bias(epilogue, setup, terms.beta);
}

opt_view opt_epilogue_bias(const opt_epilogue *epilogue, const opt_tensor *bias,
                           const opt_call *call) {
    return opt_view_of(bias, epilogue->has_bias ? call->inputs[OPT_BIAS] : &zero);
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

/* For the other types and for a sink, through `values`, which may hold the biases. */
static void apply_any(const opt_epilogue *epilogue, const opt_sum_row *row, row_terms biases,
                      float *values) {
    const float only_bias = *biases.values;
    opt_sum_row unrounded = *row;
    opt_row output = row->output;
    unrounded.output = opt_row_plain(PLUMB_F32, values);
    apply_typed(PLUMB_F32, epilogue, unrounded,
                biases.vary ? biases : (row_terms){&only_bias, false});
    if (row->sink) {
        row->sink->take(row->sink, output, row->count, values);
        return;
    }
    output.scales = unrounded.output.scales;
    opt_row_store(&output, row->count, values);
}

void opt_epilogue_apply(const opt_epilogue *epilogue, const opt_sum_row *row) {
    if (row->output.dtype == PLUMB_S32) {
        apply_s32(epilogue, row);
        return;
    }
    float values[OPT_EPILOGUE_LONGEST_ROW];
    const row_terms biases = load_biases(epilogue, row, values);
    if (row->output.dtype == PLUMB_F32 && !row->sink) {
        apply_typed(PLUMB_F32, epilogue, *row, biases);
    } else if (row->output.dtype == PLUMB_F16) {
        apply_typed(PLUMB_F16, epilogue, *row, biases);
    } else if (row->output.dtype == PLUMB_QU8) {
        apply_typed(PLUMB_QU8, epilogue, *row, biases);
    } else if (row->output.dtype == PLUMB_QS8) {
        apply_typed(PLUMB_QS8, epilogue, *row, biases);
    } else {
        apply_any(epilogue, row, biases, values);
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
            .sink = to->sink,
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
