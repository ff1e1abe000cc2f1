/* The quick epilogue of codes beside the AVX-512 tiles, where a vector holds a whole panel. */
#include "opt/avx2/finish_512.h"

#include "opt/gemm/finish.h"

VEC_INLINE void finish_rows(opt_finish finish, opt_panel_sums panel, bool sums_are_s32,
                            bool channels_are_rows) {
    const __mmask16 columns = (__mmask16)((1U << panel.columns) - 1);
    __m512 multipliers = _mm512_setzero_ps();
    __m512 biases = _mm512_setzero_ps();
    if (!channels_are_rows) {
        multipliers = _mm512_loadu_ps(panel.multipliers);
        biases = _mm512_loadu_ps(panel.biases);
    }
    for (int64_t row = 0; row < panel.rows; row++) {
        if (channels_are_rows) {
            multipliers = _mm512_set1_ps(panel.multipliers[row]);
            biases = _mm512_set1_ps(panel.biases[row]);
        }
        const __m512i words = _mm512_maskz_loadu_epi32(columns, panel.sums);
        const __m512 sums = sums_are_s32 ? _mm512_cvtepi32_ps(words) : _mm512_castsi512_ps(words);
        const __m512 values = _mm512_min_ps(
            _mm512_set1_ps(finish.high),
            _mm512_max_ps(_mm512_set1_ps(finish.low), _mm512_fmadd_ps(sums, multipliers, biases)));
        const __m128i codes = _mm_add_epi8(_mm512_cvtepi32_epi8(_mm512_cvtps_epi32(values)),
                                           _mm_set1_epi8((char)finish.zero_point));
        _mm_mask_storeu_epi8(panel.output, columns, codes);
        panel.sums += panel.sums_pitch;
        panel.output += panel.output_pitch;
    }
}

void opt_finish_codes_512(const opt_finish *finish, const opt_panel_sums *panel) {
    if (panel->channels_are_rows) {
        finish_rows(*finish, *panel, panel->sums_are_s32, true);
    } else if (panel->sums_are_s32) {
        finish_rows(*finish, *panel, true, false);
    } else {
        finish_rows(*finish, *panel, false, false);
    }
}
