/* A step of a panel on AVX2. Include opt/panel.h, which describes it. */
#ifndef OPT_VECTOR_AVX2_PANEL_H
#define OPT_VECTOR_AVX2_PANEL_H

typedef struct {
    vf32 val[2];
} vpanel;

#define VEC_HIDE(address) (void)(address)

VEC_INLINE vpanel vpanel_load(const void *from) {
    return (vpanel){{vf32_load(from), vf32_load((const float *)from + VEC_LANES)}};
}

VEC_INLINE vpanel vpanel_from_codes(const void *from, const vs32 *addends) {
    const int8_t *codes = from;
    return (vpanel){{vf32_from_s32(vs32_add(vs32_load_s8(codes), addends[0])),
                     vf32_from_s32(vs32_add(vs32_load_s8(codes + VEC_LANES), addends[1]))}};
}

typedef __m256i vhalves;

VEC_INLINE vhalves vhalves_load(const void *from) {
    return _mm256_loadu_si256(from);
}

VEC_INLINE vhalves vhalves_from_codes(bool is_signed, const void *from, int32_t zero_point) {
    const __m128i codes = _mm_loadu_si128(from);
    return _mm256_sub_epi16(is_signed ? _mm256_cvtepi8_epi16(codes) : _mm256_cvtepu8_epi16(codes),
                            _mm256_set1_epi16((int16_t)zero_point));
}

/* An instruction adds two neighbouring products, so the pairs are interleaved. */
VEC_INLINE void vsums_add_products(vs32 *sums, int pairs, const vhalves *a, const vhalves *b) {
    const vhalves other = pairs > 1 ? b[1] : _mm256_setzero_si256();
    sums[0] = vs32_add(sums[0], _mm256_madd_epi16(_mm256_unpacklo_epi16(a[0], a[pairs - 1]),
                                                  _mm256_unpacklo_epi16(b[0], other)));
    sums[1] = vs32_add(sums[1], _mm256_madd_epi16(_mm256_unpackhi_epi16(a[0], a[pairs - 1]),
                                                  _mm256_unpackhi_epi16(b[0], other)));
}

VEC_INLINE vpanel vsums_values(const vs32 *sums) {
    return (vpanel){{vf32_from_s32(_mm256_permute2x128_si256(sums[0], sums[1], 0x20)),
                     vf32_from_s32(_mm256_permute2x128_si256(sums[0], sums[1], 0x31))}};
}

#endif
