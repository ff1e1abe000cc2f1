/* The vector layer on AVX2. Include opt/vector.h, which describes it. */
#ifndef OPT_VECTOR_AVX2_VECTOR_H
#define OPT_VECTOR_AVX2_VECTOR_H

#include <immintrin.h>

#define VEC_LANES 8
#define VEC_REGISTERS 16

typedef __m256 vf32;
typedef __m256i vs32;
typedef __m256i vmask;

#define SWAP_PAIRS _MM_SHUFFLE(1, 0, 3, 2)
#define SWAP_NEIGHBOURS _MM_SHUFFLE(2, 3, 0, 1)

/* Loads and stores */

VEC_INLINE vf32 vf32_splat(float value) {
    return _mm256_set1_ps(value);
}

VEC_INLINE vs32 vs32_splat(int32_t value) {
    return _mm256_set1_epi32(value);
}

VEC_INLINE vs32 vs32_lane_numbers(void) {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

VEC_INLINE vf32 vf32_from_bits(vs32 bits) {
    return _mm256_castsi256_ps(bits);
}

VEC_INLINE vs32 vf32_bits(vf32 a) {
    return _mm256_castps_si256(a);
}

VEC_INLINE vf32 vf32_load(const float *from) {
    return _mm256_loadu_ps(from);
}

VEC_INLINE vs32 vs32_load(const int32_t *from) {
    return _mm256_loadu_si256((const __m256i_u *)from);
}

VEC_INLINE void vf32_store(float *to, vf32 a) {
    _mm256_storeu_ps(to, a);
}

VEC_INLINE void vs32_store(int32_t *to, vs32 a) {
    _mm256_storeu_si256((__m256i_u *)to, a);
}

VEC_INLINE vf32 vf32_load_part(const float *from, int64_t count) {
    if (count == VEC_LANES) {
        return vf32_load(from);
    }
    return _mm256_maskload_ps(from,
                              _mm256_cmpgt_epi32(vs32_splat((int32_t)count), vs32_lane_numbers()));
}

/* A masked store takes some forty operations on AMD's processors. */
VEC_INLINE void vf32_store_part(float *to, vf32 a, int64_t count) {
    if (count == VEC_LANES) {
        vf32_store(to, a);
        return;
    }
    __m128 rest = _mm256_castps256_ps128(a);
    if (count & 4) {
        _mm_storeu_ps(to, rest);
        rest = _mm256_extractf128_ps(a, 1);
    }
    if (count & 2) {
        _mm_storel_epi64((__m128i_u *)(to + (count & 4)), _mm_castps_si128(rest));
        rest = _mm_movehl_ps(rest, rest);
    }
    if (count & 1) {
        memcpy(to + count - 1, &rest, sizeof *to);
    }
}

VEC_INLINE vs32 vs32_load_part(const int32_t *from, int64_t count) {
    return vf32_bits(vf32_load_part((const float *)from, count));
}

VEC_INLINE void vs32_store_part(int32_t *to, vs32 a, int64_t count) {
    vf32_store_part((float *)to, vf32_from_bits(a), count);
}

VEC_INLINE vf32 vf32_load_f16(const uint16_t *from) {
    return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i_u *)from));
}

VEC_INLINE void vf32_store_f16(uint16_t *to, vf32 a) {
    _mm_storeu_si128((__m128i_u *)to, _mm256_cvtps_ph(a, _MM_FROUND_TO_NEAREST_INT));
}

VEC_INLINE vs32 vs32_load_u8(const uint8_t *from) {
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i_u *)from));
}

VEC_INLINE vs32 vs32_load_s8(const int8_t *from) {
    return _mm256_cvtepi8_epi32(_mm_loadl_epi64((const __m128i_u *)from));
}

VEC_INLINE vs32 vs32_load_s16(const void *from) {
    return _mm256_cvtepi16_epi32(_mm_loadu_si128(from));
}

VEC_INLINE void vs32_store_u8(uint8_t *to, vs32 a) {
    const __m128i halves =
        _mm_packs_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    _mm_storel_epi64((__m128i_u *)to, _mm_packus_epi16(halves, halves));
}

VEC_INLINE void vs32_store_s8(int8_t *to, vs32 a) {
    const __m128i halves =
        _mm_packs_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    _mm_storel_epi64((__m128i_u *)to, _mm_packs_epi16(halves, halves));
}

VEC_INLINE void vs32_store_s16(void *to, vs32 a) {
    _mm_storeu_si128(to,
                     _mm_packs_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)));
}

VEC_INLINE void vs32_store_16_bytes(void *to, const vs32 *lanes, int32_t addend) {
    const vs32 halves = _mm256_packs_epi32(lanes[0], lanes[1]);
    const vs32 low_bytes = _mm256_and_si256(halves, _mm256_set1_epi16(UINT8_MAX));
    const __m128i mixed =
        _mm_packus_epi16(_mm256_castsi256_si128(low_bytes), _mm256_extracti128_si256(low_bytes, 1));
    const __m128i bytes = _mm_shuffle_epi32(mixed, _MM_SHUFFLE(3, 1, 2, 0));
    _mm_storeu_si128(to, _mm_add_epi8(bytes, _mm_set1_epi8((char)addend)));
}

/* Comparisons */

VEC_INLINE vmask vf32_less(vf32 a, vf32 b) {
    return vf32_bits(_mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

VEC_INLINE vmask vf32_less_equal(vf32 a, vf32 b) {
    return vf32_bits(_mm256_cmp_ps(a, b, _CMP_LE_OQ));
}

VEC_INLINE vmask vf32_equal(vf32 a, vf32 b) {
    return vf32_bits(_mm256_cmp_ps(a, b, _CMP_EQ_OQ));
}

VEC_INLINE vmask vs32_less(vs32 a, vs32 b) {
    return _mm256_cmpgt_epi32(b, a);
}

VEC_INLINE vmask vs32_equal(vs32 a, vs32 b) {
    return _mm256_cmpeq_epi32(a, b);
}

VEC_INLINE vmask vmask_and(vmask a, vmask b) {
    return _mm256_and_si256(a, b);
}

VEC_INLINE vmask vmask_or(vmask a, vmask b) {
    return _mm256_or_si256(a, b);
}

VEC_INLINE vmask vmask_not(vmask a) {
    return _mm256_xor_si256(a, vs32_splat(-1));
}

VEC_INLINE bool vmask_any(vmask a) {
    return !_mm256_testz_si256(a, a);
}

VEC_INLINE vf32 vf32_select(vmask mask, vf32 a, vf32 b) {
    return _mm256_blendv_ps(b, a, vf32_from_bits(mask));
}

VEC_INLINE vs32 vs32_select(vmask mask, vs32 a, vs32 b) {
    return _mm256_blendv_epi8(b, a, mask);
}

/* f32 arithmetic */

VEC_INLINE vf32 vf32_add(vf32 a, vf32 b) {
    return _mm256_add_ps(a, b);
}

VEC_INLINE vf32 vf32_sub(vf32 a, vf32 b) {
    return _mm256_sub_ps(a, b);
}

VEC_INLINE vf32 vf32_mul(vf32 a, vf32 b) {
    return _mm256_mul_ps(a, b);
}

VEC_INLINE vf32 vf32_div(vf32 a, vf32 b) {
    return _mm256_div_ps(a, b);
}

VEC_INLINE vf32 vf32_fma(vf32 a, vf32 b, vf32 c) {
    return _mm256_fmadd_ps(a, b, c);
}

VEC_INLINE vf32 vf32_neg(vf32 a) {
    return _mm256_xor_ps(a, vf32_splat(-0.0F));
}

VEC_INLINE vf32 vf32_abs(vf32 a) {
    return _mm256_andnot_ps(vf32_splat(-0.0F), a);
}

VEC_INLINE vf32 vf32_sqrt(vf32 a) {
    return _mm256_sqrt_ps(a);
}

VEC_INLINE vf32 vf32_guess_inverse_root(vf32 a) {
    return _mm256_rsqrt_ps(a);
}

VEC_INLINE vf32 vf32_at_least(vf32 a, vf32 limit) {
    return _mm256_max_ps(limit, a);
}

VEC_INLINE vf32 vf32_at_most(vf32 a, vf32 limit) {
    return _mm256_min_ps(limit, a);
}

VEC_INLINE vf32 vf32_larger(vf32 a, vf32 b) {
    return _mm256_or_ps(_mm256_max_ps(a, b), _mm256_cmp_ps(a, b, _CMP_UNORD_Q));
}

VEC_INLINE vf32 vf32_largest(vf32 a, vf32 b, vf32 c) {
    return _mm256_or_ps(vf32_at_least(a, _mm256_max_ps(b, c)), _mm256_cmp_ps(b, c, _CMP_UNORD_Q));
}

VEC_INLINE vf32 vf32_min(vf32 a, vf32 b) {
    /* The instruction gives its second operand for a NaN or two zeros, so take both orders. */
    return _mm256_or_ps(_mm256_min_ps(a, b), _mm256_min_ps(b, a));
}

VEC_INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return vf32_neg(vf32_min(vf32_neg(a), vf32_neg(b)));
}

VEC_INLINE vf32 vf32_limit(vf32 a, vf32 low, vf32 high) {
    return _mm256_min_ps(high, _mm256_max_ps(low, a));
}

VEC_INLINE vf32 vf32_round(vf32 a) {
    return _mm256_round_ps(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

VEC_INLINE vf32 vf32_floor(vf32 a) {
    return _mm256_round_ps(a, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
}

VEC_INLINE vf32 vf32_trunc(vf32 a) {
    return _mm256_round_ps(a, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
}

VEC_INLINE vf32 vf32_from_s32(vs32 a) {
    return _mm256_cvtepi32_ps(a);
}

VEC_INLINE vs32 vs32_from_f32(vf32 a) {
    /* The instruction gives INT32_MIN for NaN and for all that is out of range. */
    const vmask too_large = vf32_less_equal(vf32_splat(0x1p31F), a);
    const vs32 saturated = _mm256_xor_si256(_mm256_cvtps_epi32(a), too_large);
    return _mm256_and_si256(saturated, vf32_equal(a, a));
}

VEC_INLINE vs32 vs32_from_small_f32(vf32 a) {
    return _mm256_cvtps_epi32(a);
}

/* s32 arithmetic */

VEC_INLINE vs32 vs32_add(vs32 a, vs32 b) {
    return _mm256_add_epi32(a, b);
}

VEC_INLINE vs32 vs32_sub(vs32 a, vs32 b) {
    return _mm256_sub_epi32(a, b);
}

VEC_INLINE vs32 vs32_mul(vs32 a, vs32 b) {
    return _mm256_mullo_epi32(a, b);
}

VEC_INLINE vs32 vs32_min(vs32 a, vs32 b) {
    return _mm256_min_epi32(a, b);
}

VEC_INLINE vs32 vs32_max(vs32 a, vs32 b) {
    return _mm256_max_epi32(a, b);
}

VEC_INLINE vs32 vs32_abs(vs32 a) {
    return _mm256_abs_epi32(a);
}

VEC_INLINE vs32 vs32_and(vs32 a, vs32 b) {
    return _mm256_and_si256(a, b);
}

VEC_INLINE vs32 vs32_or(vs32 a, vs32 b) {
    return _mm256_or_si256(a, b);
}

VEC_INLINE vs32 vs32_xor(vs32 a, vs32 b) {
    return _mm256_xor_si256(a, b);
}

VEC_INLINE vs32 vs32_shift_left(vs32 a, int bits) {
    return _mm256_slli_epi32(a, bits);
}

VEC_INLINE vs32 vs32_shift_right(vs32 a, int bits) {
    return _mm256_srai_epi32(a, bits);
}

/* Across lanes */

VEC_INLINE vf32 vf32_evens(vf32 a, vf32 b) {
    const __m256d mixed = _mm256_castps_pd(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)));
    return _mm256_castpd_ps(_mm256_permute4x64_pd(mixed, _MM_SHUFFLE(3, 1, 2, 0)));
}

VEC_INLINE vf32 vf32_odds(vf32 a, vf32 b) {
    const __m256d mixed = _mm256_castps_pd(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
    return _mm256_castpd_ps(_mm256_permute4x64_pd(mixed, _MM_SHUFFLE(3, 1, 2, 0)));
}

VEC_INLINE void vs32_interleave(vs32 evens, vs32 odds, vs32 both[2]) {
    const vs32 low = _mm256_unpacklo_epi32(evens, odds);
    const vs32 high = _mm256_unpackhi_epi32(evens, odds);
    both[0] = _mm256_permute2x128_si256(low, high, 0x20);
    both[1] = _mm256_permute2x128_si256(low, high, 0x31);
}

VEC_INLINE vs32 vs32_permute(vs32 a, vs32 sources) {
    return _mm256_permutevar8x32_epi32(a, sources);
}

/* The gather instruction is slower than its loads on AMD's processors, and on patched Intel ones.
 */
VEC_INLINE vs32 vs32_gather(const char *base, const int64_t *offsets) {
    int32_t words[VEC_LANES];
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        memcpy(&words[i], base + offsets[i], sizeof *words);
    }
    return _mm256_setr_epi32(words[0], words[1], words[2], words[3], words[4], words[5], words[6],
                             words[7]);
}

VEC_INLINE vf32 vf32_sum_each(const vf32 *a) {
    const vf32 first = _mm256_hadd_ps(_mm256_hadd_ps(a[0], a[1]), _mm256_hadd_ps(a[2], a[3]));
    const vf32 last = _mm256_hadd_ps(_mm256_hadd_ps(a[4], a[5]), _mm256_hadd_ps(a[6], a[7]));
    return vf32_add(_mm256_blend_ps(first, last, 0xF0), _mm256_permute2f128_ps(first, last, 0x21));
}

/* Transposes four rows within each 128-bit half. */
VEC_INLINE void vs32_transpose_halves(const vs32 *rows, vs32 *columns) {
    const vs32 low_even = _mm256_unpacklo_epi32(rows[0], rows[2]);
    const vs32 high_even = _mm256_unpackhi_epi32(rows[0], rows[2]);
    const vs32 low_odd = _mm256_unpacklo_epi32(rows[1], rows[3]);
    const vs32 high_odd = _mm256_unpackhi_epi32(rows[1], rows[3]);
    columns[0] = _mm256_unpacklo_epi32(low_even, low_odd);
    columns[1] = _mm256_unpackhi_epi32(low_even, low_odd);
    columns[2] = _mm256_unpacklo_epi32(high_even, high_odd);
    columns[3] = _mm256_unpackhi_epi32(high_even, high_odd);
}

VEC_INLINE void vs32_transpose(vs32 rows[VEC_LANES]) {
    vs32 upper[4];
    vs32 lower[4];
    vs32_transpose_halves(rows, upper);
    vs32_transpose_halves(rows + 4, lower);
    VEC_UNROLL
    for (int i = 0; i < 4; i++) {
        rows[i] = _mm256_permute2x128_si256(upper[i], lower[i], 0x20);
        rows[i + 4] = _mm256_permute2x128_si256(upper[i], lower[i], 0x31);
    }
}

VEC_INLINE int32_t vs32_reduce_add(vs32 a) {
    a = vs32_add(a, _mm256_permute2x128_si256(a, a, 1));
    a = vs32_add(a, _mm256_shuffle_epi32(a, SWAP_PAIRS));
    return _mm256_cvtsi256_si32(vs32_add(a, _mm256_shuffle_epi32(a, SWAP_NEIGHBOURS)));
}

VEC_INLINE int32_t vs32_reduce_min(vs32 a) {
    a = vs32_min(a, _mm256_permute2x128_si256(a, a, 1));
    a = vs32_min(a, _mm256_shuffle_epi32(a, SWAP_PAIRS));
    return _mm256_cvtsi256_si32(vs32_min(a, _mm256_shuffle_epi32(a, SWAP_NEIGHBOURS)));
}

VEC_INLINE int32_t vs32_reduce_max(vs32 a) {
    a = vs32_max(a, _mm256_permute2x128_si256(a, a, 1));
    a = vs32_max(a, _mm256_shuffle_epi32(a, SWAP_PAIRS));
    return _mm256_cvtsi256_si32(vs32_max(a, _mm256_shuffle_epi32(a, SWAP_NEIGHBOURS)));
}

#endif
