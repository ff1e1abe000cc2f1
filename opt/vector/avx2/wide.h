/* Double-precision lanes on AVX2. Include opt/wide.h, which describes them. */
#ifndef OPT_VECTOR_AVX2_WIDE_H
#define OPT_VECTOR_AVX2_WIDE_H

typedef struct {
    __m256d low, high;
} vf64;

VEC_INLINE vf64 vf64_splat(double value) {
    return (vf64){_mm256_set1_pd(value), _mm256_set1_pd(value)};
}

VEC_INLINE vf64 vf64_load(const double *from) {
    return (vf64){_mm256_loadu_pd(from), _mm256_loadu_pd(from + VEC_LANES / 2)};
}

VEC_INLINE void vf64_store(double *to, vf64 a) {
    _mm256_storeu_pd(to, a.low);
    _mm256_storeu_pd(to + VEC_LANES / 2, a.high);
}

VEC_INLINE vf64 vf64_sqrt(vf64 a) {
    return (vf64){_mm256_sqrt_pd(a.low), _mm256_sqrt_pd(a.high)};
}

VEC_INLINE vf64 vf64_round(vf64 a) {
    return (vf64){_mm256_round_pd(a.low, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC),
                  _mm256_round_pd(a.high, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)};
}

VEC_INLINE vf64 vf64_floor(vf64 a) {
    return (vf64){_mm256_floor_pd(a.low), _mm256_floor_pd(a.high)};
}

VEC_INLINE vf64 vf64_at_least(vf64 a, vf64 limit) {
    return (vf64){_mm256_max_pd(a.low, limit.low), _mm256_max_pd(a.high, limit.high)};
}

VEC_INLINE vf64 vf64_at_most(vf64 a, vf64 limit) {
    return (vf64){_mm256_min_pd(a.low, limit.low), _mm256_min_pd(a.high, limit.high)};
}

VEC_INLINE vf64 vf64_from_f32(vf32 a) {
    return (vf64){_mm256_cvtps_pd(_mm256_castps256_ps128(a)),
                  _mm256_cvtps_pd(_mm256_extractf128_ps(a, 1))};
}

VEC_INLINE vf64 vf64_from_s32(vs32 a) {
    return (vf64){_mm256_cvtepi32_pd(_mm256_castsi256_si128(a)),
                  _mm256_cvtepi32_pd(_mm256_extracti128_si256(a, 1))};
}

VEC_INLINE vf32 vf32_from_f64(vf64 a) {
    return _mm256_set_m128(_mm256_cvtpd_ps(a.high), _mm256_cvtpd_ps(a.low));
}

VEC_INLINE vs32 vs32_from_f64(vf64 a) {
    return _mm256_set_m128i(_mm256_cvttpd_epi32(a.high), _mm256_cvttpd_epi32(a.low));
}

#endif
