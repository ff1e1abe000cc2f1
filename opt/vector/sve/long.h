/* Lanes of s64 on SVE. Include opt/vector/long.h, which describes them. */
#ifndef OPT_VECTOR_SVE_LONG_H
#define OPT_VECTOR_SVE_LONG_H

typedef svint64_t vs64;
typedef svbool_t vmask64;

VEC_INLINE vs64 vs64_from_bits(vs32 bits) {
    return svreinterpret_s64(bits);
}

VEC_INLINE vs32 vs64_bits(vs64 a) {
    return svreinterpret_s32(a);
}

VEC_INLINE vs64 vs64_splat(int64_t value) {
    return svdup_s64(value);
}

VEC_INLINE vs64 vs64_lane_numbers(void) {
    return svindex_s64(0, 1);
}

VEC_INLINE vs64 vs64_add(vs64 a, vs64 b) {
    return svadd_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_sub(vs64 a, vs64 b) {
    return svsub_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_mul(vs64 a, vs64 b) {
    return svmul_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_div(vs64 a, vs64 b) {
    return svsel(svcmpeq(svptrue_b64(), b, 0), a, svdiv_x(svptrue_b64(), a, b));
}

VEC_INLINE vs64 vs64_min(vs64 a, vs64 b) {
    return svmin_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_max(vs64 a, vs64 b) {
    return svmax_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_and(vs64 a, vs64 b) {
    return svand_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_xor(vs64 a, vs64 b) {
    return sveor_x(svptrue_b64(), a, b);
}

VEC_INLINE vs64 vs64_halve(vs64 a) {
    return svasr_x(svptrue_b64(), a, 1);
}

VEC_INLINE vmask64 vs64_less(vs64 a, vs64 b) {
    return svcmplt(svptrue_b64(), a, b);
}

VEC_INLINE vmask64 vs64_equal(vs64 a, vs64 b) {
    return svcmpeq(svptrue_b64(), a, b);
}

VEC_INLINE vmask64 vmask64_and(vmask64 a, vmask64 b) {
    return svand_z(svptrue_b64(), a, b);
}

VEC_INLINE vmask64 vmask64_or(vmask64 a, vmask64 b) {
    return svorr_z(svptrue_b64(), a, b);
}

VEC_INLINE vmask64 vmask64_xor(vmask64 a, vmask64 b) {
    return sveor_z(svptrue_b64(), a, b);
}

VEC_INLINE vmask64 vmask64_not(vmask64 a) {
    return svnot_z(svptrue_b64(), a);
}

VEC_INLINE bool vmask64_any(vmask64 a) {
    return svptest_any(svptrue_b64(), a);
}

VEC_INLINE vs64 vs64_select(vmask64 mask, vs64 a, vs64 b) {
    return svsel(mask, a, b);
}

VEC_INLINE vs64 vs64_from_mask(vmask64 mask) {
    return svdup_s64_z(mask, -1);
}

#endif
