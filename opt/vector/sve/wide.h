/* Double-precision lanes on SVE. Include opt/vector/wide.h, which describes them. */
#ifndef OPT_VECTOR_SVE_WIDE_H
#define OPT_VECTOR_SVE_WIDE_H

typedef svfloat64x2_t vf64;

#define OF_ONE(intrinsic, a)                                                                       \
    svcreate2(intrinsic(svptrue_b64(), svget2(a, 0)), intrinsic(svptrue_b64(), svget2(a, 1)))
#define OF_TWO(intrinsic, a, b)                                                                    \
    svcreate2(intrinsic(svptrue_b64(), svget2(a, 0), svget2(b, 0)),                                \
              intrinsic(svptrue_b64(), svget2(a, 1), svget2(b, 1)))

VEC_INLINE vf64 vf64_splat(double value) {
    return svcreate2(svdup_f64(value), svdup_f64(value));
}

VEC_INLINE vf64 vf64_load_part(const double *from, int64_t count) {
    return svcreate2(svld1(svwhilelt_b64_s64(0, count), from),
                     svld1_vnum(svwhilelt_b64_s64((int64_t)svcntd(), count), from, 1));
}

VEC_INLINE void vf64_store_part(double *to, vf64 a, int64_t count) {
    svst1(svwhilelt_b64_s64(0, count), to, svget2(a, 0));
    svst1_vnum(svwhilelt_b64_s64((int64_t)svcntd(), count), to, 1, svget2(a, 1));
}

VEC_INLINE vf64 vf64_load(const double *from) {
    return vf64_load_part(from, VEC_LANES);
}

VEC_INLINE void vf64_store(double *to, vf64 a) {
    vf64_store_part(to, a, VEC_LANES);
}

VEC_INLINE vf64 vf64_add(vf64 a, vf64 b) {
    return OF_TWO(svadd_x, a, b);
}

VEC_INLINE vf64 vf64_sub(vf64 a, vf64 b) {
    return OF_TWO(svsub_x, a, b);
}

VEC_INLINE vf64 vf64_mul(vf64 a, vf64 b) {
    return OF_TWO(svmul_x, a, b);
}

VEC_INLINE vf64 vf64_div(vf64 a, vf64 b) {
    return OF_TWO(svdiv_x, a, b);
}

VEC_INLINE vf64 vf64_abs(vf64 a) {
    return OF_ONE(svabs_x, a);
}

VEC_INLINE vf64 vf64_sqrt(vf64 a) {
    return OF_ONE(svsqrt_x, a);
}

VEC_INLINE vf64 vf64_round(vf64 a) {
    return OF_ONE(svrintn_x, a);
}

VEC_INLINE vf64 vf64_floor(vf64 a) {
    return OF_ONE(svrintm_x, a);
}

VEC_INLINE vf64 vf64_at_least(vf64 a, vf64 limit) {
    return OF_TWO(svmaxnm_x, a, limit);
}

VEC_INLINE vf64 vf64_at_most(vf64 a, vf64 limit) {
    return OF_TWO(svminnm_x, a, limit);
}

/* A conversion reads and writes the even 32-bit lanes. */
VEC_INLINE vf64 vf64_from_f32(vf32 a) {
    return svcreate2(svcvt_f64_x(svptrue_b64(), svzip1(a, a)),
                     svcvt_f64_x(svptrue_b64(), svzip2(a, a)));
}

VEC_INLINE vf64 vf64_from_s32(vs32 a) {
    return svcreate2(svcvt_f64_x(svptrue_b64(), svunpklo(a)),
                     svcvt_f64_x(svptrue_b64(), svunpkhi(a)));
}

VEC_INLINE vf32 vf32_from_f64(vf64 a) {
    return svuzp1(svcvt_f32_x(svptrue_b64(), svget2(a, 0)),
                  svcvt_f32_x(svptrue_b64(), svget2(a, 1)));
}

VEC_INLINE vs32 vs32_from_f64(vf64 a) {
    return vs32_narrow(svcvt_s64_x(svptrue_b64(), svget2(a, 0)),
                       svcvt_s64_x(svptrue_b64(), svget2(a, 1)));
}

VEC_INLINE void vf64_store_whole(int64_t *to, vf64 a) {
    svst1(svptrue_b64(), to, svcvt_s64_x(svptrue_b64(), svget2(a, 0)));
    svst1_vnum(svptrue_b64(), to, 1, svcvt_s64_x(svptrue_b64(), svget2(a, 1)));
}

#undef OF_ONE
#undef OF_TWO

#endif
