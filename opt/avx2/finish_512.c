/* The quick epilogue of codes beside the AVX-512 tiles, where a vector holds a whole panel. */
#include "opt/avx2/finish_512.h"

#include "opt/gemm/finish.h"

VEC_INLINE __m512i round_sums(opt_finish finish, __m512i words, bool are_s32, __m512 multipliers,
                              __m512 biases) {
    const __m512 sums = are_s32 ? _mm512_cvtepi32_ps(words) : _mm512_castsi512_ps(words);
    return _mm512_cvtps_epi32(_mm512_min_ps(
        _mm512_set1_ps(finish.high),
        _mm512_max_ps(_mm512_set1_ps(finish.low), _mm512_fmadd_ps(sums, multipliers, biases))));
}

/* The low byte of each lane, of one panel and then of the other. */
VEC_INLINE __m256i low_bytes(const __m512i *codes, int panels) {
    if (panels == 1) {
        return _mm256_zextsi128_si256(_mm512_cvtepi32_epi8(codes[0]));
    }
    const __m512i even_halves =
        _mm512_set_epi16(62, 60, 58, 56, 54, 52, 50, 48, 46, 44, 42, 40, 38, 36, 34, 32, 30, 28, 26,
                         24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0);
    return _mm512_cvtepi16_epi8(_mm512_permutex2var_epi16(codes[0], even_halves, codes[1]));
}

VEC_INLINE void finish_rows(opt_finish finish, opt_panel_sums panel, bool sums_are_s32,
                            bool channels_are_rows, int panels) {
    const __mmask32 columns = UINT32_MAX >> (OPT_WIDEST_TILE - panel.columns);
    __m512 multipliers[2] = {0};
    __m512 biases[2] = {0};
    for (int64_t p = 0; !channels_are_rows && p < panels; p++) {
        multipliers[p] = _mm512_loadu_ps(panel.multipliers + p * OPT_PANEL_COLUMNS);
        biases[p] = _mm512_loadu_ps(panel.biases + p * OPT_PANEL_COLUMNS);
    }
    for (int64_t row = 0; row < panel.rows; row++) {
        __m512i codes[2];
        VEC_UNROLL
        for (int64_t p = 0; p < panels; p++) {
            if (channels_are_rows) {
                multipliers[p] = _mm512_set1_ps(panel.multipliers[row]);
                biases[p] = _mm512_set1_ps(panel.biases[row]);
            }
            const __m512i words = _mm512_maskz_loadu_epi32(
                (__mmask16)(columns >> p * OPT_PANEL_COLUMNS), panel.sums + p * OPT_PANEL_COLUMNS);
            codes[p] = round_sums(finish, words, sums_are_s32, multipliers[p], biases[p]);
        }
        _mm256_mask_storeu_epi8(
            panel.output, columns,
            _mm256_add_epi8(low_bytes(codes, panels), _mm256_set1_epi8((char)finish.zero_point)));
        panel.sums += panel.sums_pitch;
        panel.output += panel.output_pitch;
    }
}

VEC_INLINE void finish_panels(const opt_finish *finish, const opt_panel_sums *panel, int panels) {
    if (panel->channels_are_rows) {
        finish_rows(*finish, *panel, panel->sums_are_s32, true, panels);
    } else if (panel->sums_are_s32) {
        finish_rows(*finish, *panel, true, false, panels);
    } else {
        finish_rows(*finish, *panel, false, false, panels);
    }
}

void opt_finish_codes_512(const opt_finish *finish, const opt_panel_sums *panel) {
    if (panel->columns > OPT_PANEL_COLUMNS) {
        finish_panels(finish, panel, 2);
    } else {
        finish_panels(finish, panel, 1);
    }
}
