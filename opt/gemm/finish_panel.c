/* The quick epilogue on NEON and AVX2. */
#include "opt/core/lanes.h"
#include "opt/gemm/finish.h"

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
    void name(const opt_finish *finish, const opt_panel_sums *panel) {                             \
        if (panel->sums_are_s32) {                                                                 \
            finish_typed(*finish, *panel, dtype, true);                                            \
        } else {                                                                                   \
            finish_typed(*finish, *panel, dtype, false);                                           \
        }                                                                                          \
    }

OPT_EACH_FINISHER(DEFINE_FINISHER)
