#include "opt/gemm/finish.h"

#include <math.h>

static float within(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static opt_finisher *finisher_for(plumb_dtype dtype) {
    static opt_finisher *const of_reals[OPT_FORMATS] = {
        [PLUMB_F32] = opt_finish_f32, [PLUMB_F16] = opt_finish_f16, [PLUMB_BF16] = opt_finish_bf16};
    if (!opt_dtype_is_byte_code(dtype)) {
        return of_reals[dtype];
    }
    opt_finisher *own = opt_tile_for_codes(opt_allowed_dot_bits())->finish;
    return own ? own : opt_finish_codes;
}

opt_finish opt_finish_of(const opt_epilogue *epilogue, const opt_tensor *output) {
    opt_finish finish = {.apply = epilogue->has_sink ? NULL : finisher_for(output->dtype),
                         .columns = OPT_PANEL_COLUMNS,
                         .dtype = output->dtype,
                         .low = epilogue->low,
                         .high = epilogue->high,
                         .zero_point = *output->zero_points};
    finish.only_adds = !epilogue->has_sink && epilogue->mix.sums == OPT_SUM_REALS &&
                       output->dtype == PLUMB_F32 && *epilogue->multipliers == 1 &&
                       finish.low == -INFINITY && finish.high == INFINITY;
    if (opt_dtype_is_byte_code(output->dtype)) {
        if (finish.apply != opt_finish_codes) {
            finish.columns = OPT_WIDEST_TILE;
        }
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
