/* Double-precision lanes on NEON. Include opt/wide.h, which describes them. */
#ifndef OPT_VECTOR_NEON_WIDE_H
#define OPT_VECTOR_NEON_WIDE_H

typedef struct {
    float64x2_t low, high;
} vf64;

VEC_INLINE vf64 vf64_splat(double value) {
    return (vf64){vdupq_n_f64(value), vdupq_n_f64(value)};
}

VEC_INLINE vf64 vf64_load(const double *from) {
    return (vf64){vld1q_f64(from), vld1q_f64(from + VEC_LANES / 2)};
}

VEC_INLINE void vf64_store(double *to, vf64 a) {
    vst1q_f64(to, a.low);
    vst1q_f64(to + VEC_LANES / 2, a.high);
}

VEC_INLINE vf64 vf64_sqrt(vf64 a) {
    return (vf64){vsqrtq_f64(a.low), vsqrtq_f64(a.high)};
}

VEC_INLINE vf64 vf64_round(vf64 a) {
    return (vf64){vrndnq_f64(a.low), vrndnq_f64(a.high)};
}

VEC_INLINE vf64 vf64_floor(vf64 a) {
    return (vf64){vrndmq_f64(a.low), vrndmq_f64(a.high)};
}

VEC_INLINE vf64 vf64_at_least(vf64 a, vf64 limit) {
    return (vf64){vmaxnmq_f64(a.low, limit.low), vmaxnmq_f64(a.high, limit.high)};
}

VEC_INLINE vf64 vf64_at_most(vf64 a, vf64 limit) {
    return (vf64){vminnmq_f64(a.low, limit.low), vminnmq_f64(a.high, limit.high)};
}

VEC_INLINE vf64 vf64_from_f32(vf32 a) {
    return (vf64){vcvt_f64_f32(vget_low_f32(a)), vcvt_high_f64_f32(a)};
}

VEC_INLINE vf64 vf64_from_s32(vs32 a) {
    return (vf64){vcvtq_f64_s64(vmovl_s32(vget_low_s32(a))), vcvtq_f64_s64(vmovl_high_s32(a))};
}

VEC_INLINE vf32 vf32_from_f64(vf64 a) {
    return vcvt_high_f32_f64(vcvt_f32_f64(a.low), a.high);
}

VEC_INLINE vs32 vs32_from_f64(vf64 a) {
    return vmovn_high_s64(vmovn_s64(vcvtq_s64_f64(a.low)), vcvtq_s64_f64(a.high));
}

#endif
