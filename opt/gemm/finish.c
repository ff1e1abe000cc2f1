#include "opt/gemm/finish.h"

#include "opt/core/lanes.h"

#include <math.h>

static float within(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static opt_finisher *finisher_for(plumb_dtype dtype);

opt_finish opt_finish_of(const opt_epilogue *epilogue, const opt_tensor *output) {
    opt_finish finish = {.apply = epilogue->has_sink ? NULL : finisher_for(output->dtype),
                         .dtype = output->dtype,
                         .low = epilogue->low,
                         .high = epilogue->high,
                         .zero_point = *output->zero_points};
    finish.only_adds = !epilogue->has_sink && epilogue->mix.sums == OPT_SUM_REALS &&
                       output->dtype == PLUMB_F32 && *epilogue->multipliers == 1 &&
                       finish.low == -INFINITY && finish.high == INFINITY;
    if (opt_dtype_is_byte_code(output->dtype)) {
        /* Then the codes need no saturation of their own. */
        const float least =
            (float)((output->dtype == PLUMB_QS8 ? INT8_MIN : 0) - finish.zero_point);
        finish.low = within(finish.low, least, least + UINT8_MAX);
        finish.high = within(finish.high, least, least + UINT8_MAX);
    }
    return finish;
}

void opt_finish_terms(const opt_epilogue *epilogue, const opt_row *bias, int64_t channel,
                      int64_t count, float *multipliers, float *biases) {
    const float *scales = epilogue->multipliers;
    opt_row_load(bias, bias->stride != 0 ? count : 1, biases);
    const vf32 only_bias = vf32_splat(*biases);
    for (int64_t i = 0; i < opt_size_round_up(count, OPT_PANEL_COLUMNS); i += VEC_LANES) {
        const int64_t lanes = opt_clamp(count - i, 0, VEC_LANES);
        const vf32 values = bias->stride != 0 ? vf32_load_part(biases + i, lanes) : only_bias;
        vf32_store(biases + i, vf32_mul(values, vf32_splat(epilogue->bias_factor)));
        vf32_store(multipliers + i, epilogue->per_channel && lanes > 0
                                        ? vf32_load_part(scales + channel + i, lanes)
                                        : vf32_splat(*scales));
    }
}

VEC_INLINE void store_floats(plumb_dtype dtype, char *output, const vf32 *values, int64_t columns) {
    VEC_UNROLL
    for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
        if (columns > v * VEC_LANES) {
            const int64_t size = opt_dtype_size(dtype);
            const opt_lanes lanes = {output + v * VEC_LANES * size, size,
                                     opt_min(columns - v * VEC_LANES, VEC_LANES)};
            opt_lanes_store_float(dtype, lanes, values[v]);
        }
    }
}

VEC_INLINE void store_codes(char *output, const vf32 *values, int64_t columns, int32_t zero_point) {
    vs32 codes[OPT_PANEL_VECTORS];
    VEC_UNROLL
    for (int v = 0; v < OPT_PANEL_VECTORS; v++) {
        codes[v] = vs32_from_small_f32(values[v]);
    }
    if (columns == OPT_PANEL_COLUMNS) {
        vs32_store_16_bytes(output, codes, zero_point);
        return;
    }
    char bytes[OPT_PANEL_COLUMNS];
    vs32_store_16_bytes(bytes, codes, zero_point);
    VEC_UNROLL
    for (int bit = 3; bit >= 0; bit--) {
        if (columns >> bit & 1) {
            const int64_t at = columns & -(2 << bit);
            memcpy(output + at, bytes + at, (size_t)1 << bit);
        }
    }
}

/* The callers turn each choice into a constant, so that it leaves the loop. */
VEC_INLINE void finish_rows(opt_finish finish, opt_panel_sums panel, int vectors) {
    vf32 multipliers[OPT_PANEL_VECTORS] = {0};
    vf32 biases[OPT_PANEL_VECTORS] = {0};
    VEC_UNROLL
    for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
        if (!panel.channels_are_rows) {
            multipliers[v] = vf32_load(panel.multipliers + v * VEC_LANES);
            biases[v] = vf32_load(panel.biases + v * VEC_LANES);
        }
    }
    for (int64_t row = 0; row < panel.rows; row++) {
        vf32 values[OPT_PANEL_VECTORS] = {0};
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            if (panel.channels_are_rows) {
                multipliers[v] = vf32_splat(panel.multipliers[row]);
                biases[v] = vf32_splat(panel.biases[row]);
            }
            const vs32 words = vs32_load(panel.sums + v * VEC_LANES);
            const vf32 sums = panel.sums_are_s32 ? vf32_from_s32(words) : vf32_from_bits(words);
            values[v] = vf32_limit(vf32_fma(sums, multipliers[v], biases[v]),
                                   vf32_splat(finish.low), vf32_splat(finish.high));
        }
        if (opt_dtype_is_quantized(finish.dtype)) {
            store_codes(panel.output, values, panel.columns, finish.zero_point);
        } else {
            store_floats(finish.dtype, panel.output, values, panel.columns);
        }
        panel.sums += panel.sums_pitch;
        panel.output += panel.output_pitch;
    }
}

VEC_INLINE void finish_typed(opt_finish finish, opt_panel_sums panel, plumb_dtype dtype,
                             bool sums_are_s32) {
    finish.dtype = dtype;
    panel.sums_are_s32 = sums_are_s32;
    if (panel.columns <= OPT_PANEL_COLUMNS / 2 && !panel.channels_are_rows) {
        panel.channels_are_rows = false;
        finish_rows(finish, panel, OPT_PANEL_VECTORS / 2);
        return;
    }
    if (panel.columns < OPT_PANEL_COLUMNS) {
        finish_rows(finish, panel, OPT_PANEL_VECTORS);
        return;
    }
    panel.columns = OPT_PANEL_COLUMNS;
    if (panel.channels_are_rows) {
        panel.channels_are_rows = true;
        finish_rows(finish, panel, OPT_PANEL_VECTORS);
        return;
    }
    finish_rows(finish, panel, OPT_PANEL_VECTORS);
}

#define DEFINE_FINISHER(name, dtype)                                                               \
    static void name(const opt_finish *finish, const opt_panel_sums *panel) {                      \
        if (panel->sums_are_s32) {                                                                 \
            finish_typed(*finish, *panel, dtype, true);                                            \
        } else {                                                                                   \
            finish_typed(*finish, *panel, dtype, false);                                           \
        }                                                                                          \
    }

DEFINE_FINISHER(finish_f32, PLUMB_F32)
DEFINE_FINISHER(finish_f16, PLUMB_F16)
DEFINE_FINISHER(finish_bf16, PLUMB_BF16)
/* The limits and the zero point tell qs8 from qu8. */
DEFINE_FINISHER(finish_codes, PLUMB_QS8)

static opt_finisher *finisher_for(plumb_dtype dtype) {
    static opt_finisher *const of_reals[OPT_FORMATS] = {
        [PLUMB_F32] = finish_f32, [PLUMB_F16] = finish_f16, [PLUMB_BF16] = finish_bf16};
    if (!opt_dtype_is_byte_code(dtype)) {
        return of_reals[dtype];
    }
    opt_finisher *own = opt_tile_for_codes(opt_allowed_dot_bits())->finish;
    return own ? own : finish_codes;
}
