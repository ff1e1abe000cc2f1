/* The vector layer on SVE, for any vector length. Include opt/vector/vector.h, which describes it.
 */
#ifndef OPT_VECTOR_SVE_VECTOR_H
#define OPT_VECTOR_SVE_VECTOR_H

#include <arm_sve.h>

/* The same as svcntw(), which gcc 12 treats as a polynomial and at times crashes on. */
#define VEC_LANES ((int64_t)svcntw_pat(SV_POW2))
#define VEC_MOST_LANES 64
#define VEC_ALIGNMENT 16

typedef svfloat32_t vf32;
typedef svint32_t vs32;
typedef svbool_t vmask;

/* A vector has no size, so it cannot be an element of an array. A pointer to it can, and once the
 * loops are unrolled the compiler sees through those and keeps the vectors in registers. */
#define VEC_SLOT(type) type *
#define VEC_AT(array, index) (*(array)[index])
#define VEC_ARRAY(type, name, count) VEC_ARRAY_OF(type, name, count)
#define VEC_ARRAY_OF(type, name, count) type *name[] = {VEC_SLOTS_##count(type)}
#define VEC_SLOTS_1(type)                                                                          \
    &(type) {                                                                                      \
        type##_from_bits(svdup_s32(0))                                                             \
    }
#define VEC_SLOTS_2(type) VEC_SLOTS_1(type), VEC_SLOTS_1(type)
#define VEC_SLOTS_4(type) VEC_SLOTS_2(type), VEC_SLOTS_2(type)
#define VEC_SLOTS_8(type) VEC_SLOTS_4(type), VEC_SLOTS_4(type)
#define VEC_SLOTS_16(type) VEC_SLOTS_8(type), VEC_SLOTS_8(type)
#define VEC_SLOTS_24(type) VEC_SLOTS_16(type), VEC_SLOTS_8(type)

/* Nor can it be a member of a struct. */
#define VEC_PAIR(name, first_type, first, second_type, second)                                     \
    typedef svint32x2_t name;                                                                      \
    VEC_INLINE name name##_pair(first_type one, second_type other) {                               \
        return svcreate2(svreinterpret_s32(one), svreinterpret_s32(other));                        \
    }                                                                                              \
    VEC_INLINE first_type name##_##first(name pair) {                                              \
        return first_type##_from_bits(svget2(pair, 0));                                            \
    }                                                                                              \
    VEC_INLINE second_type name##_##second(name pair) {                                            \
        return second_type##_from_bits(svget2(pair, 1));                                           \
    }

/* Predicates */

VEC_INLINE vmask vmask_all(void) {
    return svptrue_b32();
}

VEC_INLINE vmask vmask_first(int64_t count) {
    return svwhilelt_b32_s64(0, count);
}

VEC_INLINE vmask vf32_less(vf32 a, vf32 b) {
    return svcmplt(vmask_all(), a, b);
}

VEC_INLINE vmask vf32_less_equal(vf32 a, vf32 b) {
    return svcmple(vmask_all(), a, b);
}

VEC_INLINE vmask vf32_equal(vf32 a, vf32 b) {
    return svcmpeq(vmask_all(), a, b);
}

VEC_INLINE vmask vs32_less(vs32 a, vs32 b) {
    return svcmplt(vmask_all(), a, b);
}

VEC_INLINE vmask vs32_equal(vs32 a, vs32 b) {
    return svcmpeq(vmask_all(), a, b);
}

VEC_INLINE vmask vmask_and(vmask a, vmask b) {
    return svand_z(vmask_all(), a, b);
}

VEC_INLINE vmask vmask_or(vmask a, vmask b) {
    return svorr_z(vmask_all(), a, b);
}

VEC_INLINE vmask vmask_not(vmask a) {
    return svnot_z(vmask_all(), a);
}

VEC_INLINE bool vmask_any(vmask a) {
    return svptest_any(vmask_all(), a);
}

VEC_INLINE vf32 vf32_select(vmask mask, vf32 a, vf32 b) {
    return svsel(mask, a, b);
}

VEC_INLINE vs32 vs32_select(vmask mask, vs32 a, vs32 b) {
    return svsel(mask, a, b);
}

VEC_INLINE vs32 vs32_from_mask(vmask mask) {
    return svdup_s32_z(mask, -1);
}

/* Loads and stores */

VEC_INLINE vf32 vf32_splat(float value) {
    return svdup_f32(value);
}

VEC_INLINE vs32 vs32_splat(int32_t value) {
    return svdup_s32(value);
}

VEC_INLINE vs32 vs32_lane_numbers(void) {
    return svindex_s32(0, 1);
}

VEC_INLINE vf32 vf32_from_bits(vs32 bits) {
    return svreinterpret_f32(bits);
}

VEC_INLINE vs32 vf32_bits(vf32 a) {
    return svreinterpret_s32(a);
}

VEC_INLINE vf32 vf32_load(const float *from) {
    return svld1(vmask_all(), from);
}

VEC_INLINE void vf32_store(float *to, vf32 a) {
    svst1(vmask_all(), to, a);
}

VEC_INLINE vf32 vf32_load_part(const float *from, int64_t count) {
    return svld1(vmask_first(count), from);
}

VEC_INLINE void vf32_store_part(float *to, vf32 a, int64_t count) {
    svst1(vmask_first(count), to, a);
}

/* As bytes, which may alias any type. */
VEC_INLINE vs32 vs32_load_part(const int32_t *from, int64_t count) {
    return svreinterpret_s32(svld1(svwhilelt_b8_s64(0, 4 * count), (const int8_t *)from));
}

VEC_INLINE void vs32_store_part(int32_t *to, vs32 a, int64_t count) {
    svst1(svwhilelt_b8_s64(0, 4 * count), (int8_t *)to, svreinterpret_s8(a));
}

VEC_INLINE vs32 vs32_load(const int32_t *from) {
    return svreinterpret_s32(svld1(svptrue_b8(), (const int8_t *)from));
}

VEC_INLINE void vs32_store(int32_t *to, vs32 a) {
    svst1(svptrue_b8(), (int8_t *)to, svreinterpret_s8(a));
}

/* An f16 lies in the low half of its lane. */
VEC_INLINE vf32 vf32_from_f16_bits(vs32 bits) {
    return svcvt_f32_x(vmask_all(), svreinterpret_f16(bits));
}

VEC_INLINE vs32 vf32_f16_bits(vf32 a) {
    return svreinterpret_s32(svcvt_f16_x(vmask_all(), a));
}

/* f32 arithmetic */

VEC_INLINE vf32 vf32_add(vf32 a, vf32 b) {
    return svadd_x(vmask_all(), a, b);
}

VEC_INLINE vf32 vf32_sub(vf32 a, vf32 b) {
    return svsub_x(vmask_all(), a, b);
}

VEC_INLINE vf32 vf32_mul(vf32 a, vf32 b) {
    return svmul_x(vmask_all(), a, b);
}

VEC_INLINE vf32 vf32_div(vf32 a, vf32 b) {
    return svdiv_x(vmask_all(), a, b);
}

VEC_INLINE vf32 vf32_min(vf32 a, vf32 b) {
    return svmin_x(vmask_all(), a, b);
}

VEC_INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return svmax_x(vmask_all(), a, b);
}

VEC_INLINE vf32 vf32_fma(vf32 a, vf32 b, vf32 c) {
    return svmla_x(vmask_all(), c, a, b);
}

VEC_INLINE vf32 vf32_neg(vf32 a) {
    return svneg_x(vmask_all(), a);
}

VEC_INLINE vf32 vf32_abs(vf32 a) {
    return svabs_x(vmask_all(), a);
}

VEC_INLINE vf32 vf32_sqrt(vf32 a) {
    return svsqrt_x(vmask_all(), a);
}

VEC_INLINE vf32 vf32_round(vf32 a) {
    return svrintn_x(vmask_all(), a);
}

VEC_INLINE vf32 vf32_floor(vf32 a) {
    return svrintm_x(vmask_all(), a);
}

VEC_INLINE vf32 vf32_trunc(vf32 a) {
    return svrintz_x(vmask_all(), a);
}

VEC_INLINE vf32 vf32_guess_inverse_root(vf32 a) {
    const vf32 rough = svrsqrte(a);
    return vf32_mul(rough, svrsqrts(vf32_mul(a, rough), rough));
}

VEC_INLINE vf32 vf32_at_least(vf32 a, vf32 limit) {
    return vf32_max(a, limit);
}

VEC_INLINE vf32 vf32_at_most(vf32 a, vf32 limit) {
    return vf32_min(a, limit);
}

VEC_INLINE vf32 vf32_larger(vf32 a, vf32 b) {
    return vf32_max(a, b);
}

VEC_INLINE vf32 vf32_largest(vf32 a, vf32 b, vf32 c) {
    return vf32_max(a, vf32_max(b, c));
}

VEC_INLINE vf32 vf32_limit(vf32 a, vf32 low, vf32 high) {
    return vf32_min(vf32_max(a, low), high);
}

VEC_INLINE vf32 vf32_from_s32(vs32 a) {
    return svcvt_f32_x(vmask_all(), a);
}

VEC_INLINE vs32 vs32_from_f32(vf32 a) {
    return svcvt_s32_x(vmask_all(), vf32_round(a));
}

VEC_INLINE vs32 vs32_from_small_f32(vf32 a) {
    return vs32_from_f32(a);
}

/* s32 arithmetic */

VEC_INLINE vs32 vs32_add(vs32 a, vs32 b) {
    return svadd_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_sub(vs32 a, vs32 b) {
    return svsub_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_mul(vs32 a, vs32 b) {
    return svmul_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_min(vs32 a, vs32 b) {
    return svmin_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_max(vs32 a, vs32 b) {
    return svmax_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_and(vs32 a, vs32 b) {
    return svand_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_or(vs32 a, vs32 b) {
    return svorr_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_xor(vs32 a, vs32 b) {
    return sveor_x(vmask_all(), a, b);
}

VEC_INLINE vs32 vs32_abs(vs32 a) {
    return svabs_x(vmask_all(), a);
}

VEC_INLINE vs32 vs32_shift_left(vs32 a, int bits) {
    return svlsl_n_s32_x(vmask_all(), a, (uint32_t)bits);
}

VEC_INLINE vs32 vs32_shift_right(vs32 a, int bits) {
    return svasr_n_s32_x(vmask_all(), a, (uint32_t)bits);
}

/* Across lanes */

VEC_INLINE vf32 vf32_evens(vf32 a, vf32 b) {
    return svuzp1(a, b);
}

VEC_INLINE vf32 vf32_odds(vf32 a, vf32 b) {
    return svuzp2(a, b);
}

VEC_INLINE void vs32_interleave(vs32 evens, vs32 odds, vs32 *const both[2]) {
    *both[0] = svzip1(evens, odds);
    *both[1] = svzip2(evens, odds);
}

VEC_INLINE vs32 vs32_permute(vs32 a, vs32 sources) {
    return svtbl(a, svreinterpret_u32(sources));
}

/* The low word of each 64-bit lane of one vector, then of another. */
VEC_INLINE vs32 vs32_narrow(svint64_t low, svint64_t high) {
    return svuzp1(svreinterpret_s32(low), svreinterpret_s32(high));
}

VEC_INLINE vs32 vs32_gather(const char *base, const int64_t *offsets) {
    const svbool_t all = svptrue_b64();
    const int32_t *words = (const int32_t *)base;
    return vs32_narrow(svld1sw_gather_offset_s64(all, words, svld1(all, offsets)),
                       svld1sw_gather_offset_s64(all, words, svld1_vnum(all, offsets, 1)));
}

VEC_INLINE void vf32_store_sums(float *to, vf32 *const *a, int count) {
    VEC_UNROLL
    for (int i = 0; i < count; i++) {
        to[i] = svaddv(vmask_all(), *a[i]);
    }
}

VEC_INLINE int32_t vs32_reduce_min(vs32 a) {
    return svminv(vmask_all(), a);
}

VEC_INLINE int32_t vs32_reduce_max(vs32 a) {
    return svmaxv(vmask_all(), a);
}

#endif
