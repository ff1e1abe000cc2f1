/* The quick epilogue on SVE. A predicate covers the panel's columns. */
#include "opt/core/lanes.h"
#include "opt/core/span.h"
#include "opt/gemm/finish.h"

VEC_INLINE vf32 load_terms(const opt_panel_sums *panel, const float *terms, int64_t row,
                           int64_t first, int64_t lanes) {
    return panel->channels_are_rows ? vf32_splat(terms[row]) : vf32_load_part(terms + first, lanes);
}

VEC_INLINE void finish_columns(int64_t first, int64_t lanes, opt_finish finish,
                               opt_panel_sums panel) {
    const int64_t size = opt_dtype_size(finish.dtype);
    for (int64_t row = 0; row < panel.rows; row++) {
        const vs32 words = vs32_load_part(panel.sums + row * panel.sums_pitch + first, lanes);
        const vf32 sums = panel.sums_are_s32 ? vf32_from_s32(words) : vf32_from_bits(words);
        const vf32 values =
            vf32_limit(vf32_fma(sums, load_terms(&panel, panel.multipliers, row, first, lanes),
                                load_terms(&panel, panel.biases, row, first, lanes)),
                       vf32_splat(finish.low), vf32_splat(finish.high));
        const opt_lanes to = {panel.output + row * panel.output_pitch + first * size, size, lanes};
        if (opt_dtype_is_quantized(finish.dtype)) {
            opt_lanes_store_bits(
                size, to, vs32_add(vs32_from_small_f32(values), vs32_splat(finish.zero_point)));
        } else {
            opt_lanes_store_float(finish.dtype, to, values);
        }
    }
}

#define DEFINE_FINISHER(name, type)                                                                \
    void name(const opt_finish *finish, const opt_panel_sums *panel) {                             \
        opt_finish typed = *finish;                                                                \
        typed.dtype = type;                                                                        \
        OPT_EACH_VECTOR(panel->columns, finish_columns, typed, *panel);                            \
    }

OPT_EACH_FINISHER(DEFINE_FINISHER)
