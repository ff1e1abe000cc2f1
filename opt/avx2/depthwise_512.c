/* The depthwise tile of codes beside the AVX-512 tiles: 7 positions by two panels. */
#include "opt/avx2/depthwise_512.h"

#include "opt/core/sizes.h"
#include "opt/vector/vector.h"

enum { POSITIONS = 7, CHANNELS = 2 * OPT_PANEL_COLUMNS };

/* `is_signed` is always a constant. */
typedef struct {
    bool is_signed;
    int16_t zero_point;
    __mmask32 channels;
} coding;

/* Of channels 0 to 3 of every eight, and of 4 to 7: that is how words are interleaved. */
typedef struct {
    __m512i low, high;
} vector_pair;

VEC_INLINE __m512i codes_at(coding how, const char *address) {
    const __m256i codes = _mm256_maskz_loadu_epi8(how.channels, address);
    return how.is_signed ? _mm512_cvtepi8_epi16(codes) : _mm512_cvtepu8_epi16(codes);
}

VEC_INLINE vector_pair interleave(__m512i first, __m512i second) {
    return (vector_pair){_mm512_unpacklo_epi16(first, second),
                         _mm512_unpackhi_epi16(first, second)};
}

VEC_INLINE void add_products(vector_pair *sums, vector_pair values, vector_pair weights) {
    sums->low = _mm512_add_epi32(sums->low, _mm512_madd_epi16(values.low, weights.low));
    sums->high = _mm512_add_epi32(sums->high, _mm512_madd_epi16(values.high, weights.high));
}

/* The sums after those of the positions take the zero point, which all of them then lose. */
VEC_INLINE void add_taps(coding how, const opt_depthwise_line *line, const opt_depthwise_tap *tap,
                         int taps, int positions, vector_pair *sums) {
    const vector_pair weights =
        interleave(_mm512_maskz_loadu_epi16(how.channels, line->weights + tap[0].weights),
                   taps > 1 ? _mm512_maskz_loadu_epi16(how.channels, line->weights + tap[1].weights)
                            : _mm512_setzero_si512());
    const __m512i zero_points = _mm512_set1_epi16(how.zero_point);
    add_products(sums + positions, (vector_pair){zero_points, zero_points}, weights);
    VEC_UNROLL
    for (int p = 0; p < positions; p++) {
        const char *inputs = line->inputs + p * line->input_pitch;
        add_products(sums + p,
                     interleave(codes_at(how, inputs + tap[0].input),
                                codes_at(how, inputs + tap[taps - 1].input)),
                     weights);
    }
}

VEC_INLINE void store_sums(__mmask32 channels, float *to, vector_pair sums, vector_pair excess) {
    const __m512i orders[] = {_mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11),
                              _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15)};
    const __m512i low = _mm512_sub_epi32(sums.low, excess.low);
    const __m512i high = _mm512_sub_epi32(sums.high, excess.high);
    VEC_UNROLL
    for (int64_t panel = 0; panel < 2; panel++) {
        _mm512_mask_storeu_ps(
            to + panel * OPT_PANEL_COLUMNS, (__mmask16)(channels >> panel * OPT_PANEL_COLUMNS),
            _mm512_cvtepi32_ps(_mm512_permutex2var_epi64(low, orders[panel], high)));
    }
}

VEC_INLINE void sum_tile(coding how, opt_depthwise_line line, int64_t channel, int positions) {
    vector_pair sums[POSITIONS + 1];
    VEC_UNROLL
    for (int p = 0; p <= positions; p++) {
        sums[p] = (vector_pair){_mm512_setzero_si512(), _mm512_setzero_si512()};
    }
    line.inputs += channel;
    line.weights += channel * (int64_t)sizeof(int16_t);
    const opt_depthwise_tap *tap = line.taps;
    for (const opt_depthwise_tap *end = tap + line.tap_count / 2 * 2; tap != end; tap += 2) {
        add_taps(how, &line, tap, 2, positions, sums);
    }
    if (line.tap_count % 2 != 0) {
        add_taps(how, &line, tap, 1, positions, sums);
    }
    VEC_UNROLL
    for (int p = 0; p < positions; p++) {
        store_sums(how.channels, (float *)(line.sums + p * line.sums_pitch) + channel, sums[p],
                   sums[positions]);
    }
}

/* Takes tiles off the line while it has so many positions. */
VEC_INLINE void sum_positions(coding how, opt_depthwise_line *line, int positions) {
    for (; line->positions >= positions; line->positions -= positions) {
        for (int64_t channel = 0; channel < line->channels; channel += CHANNELS) {
            how.channels = UINT32_MAX >> opt_max(channel + CHANNELS - line->channels, 0);
            sum_tile(how, *line, channel, positions);
        }
        line->inputs += positions * line->input_pitch;
        line->sums += positions * line->sums_pitch;
    }
}

VEC_INLINE void sum_line(coding how, opt_depthwise_line line) {
    sum_positions(how, &line, POSITIONS);
    sum_positions(how, &line, 5);
    sum_positions(how, &line, 2);
    sum_positions(how, &line, 1);
}

void opt_depthwise_sum_codes_512(const opt_depthwise_line *line, bool is_signed,
                                 int32_t zero_point) {
    if (is_signed) {
        sum_line((coding){true, (int16_t)zero_point, 0}, *line);
    } else {
        sum_line((coding){false, (int16_t)zero_point, 0}, *line);
    }
}
