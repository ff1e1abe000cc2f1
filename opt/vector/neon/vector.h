/* The vector layer on NEON. Include opt/vector.h, which describes it. */
#ifndef OPT_VECTOR_NEON_VECTOR_H
#define OPT_VECTOR_NEON_VECTOR_H

#include <arm_neon.h>

#define VEC_LANES 4
#define VEC_REGISTERS 32

typedef float32x4_t vf32;
typedef int32x4_t vs32;
typedef uint32x4_t vmask;

/* Loads and stores */

VEC_INLINE vf32 vf32_splat(float value) {
    return vdupq_n_f32(value);
}

VEC_INLINE vs32 vs32_splat(int32_t value) {
    return vdupq_n_s32(value);
}

VEC_INLINE vs32 vs32_lane_numbers(void) {
    return (vs32){0, 1, 2, 3};
}

VEC_INLINE vf32 vf32_from_bits(vs32 bits) {
    return vreinterpretq_f32_s32(bits);
}

VEC_INLINE vs32 vf32_bits(vf32 a) {
    return vreinterpretq_s32_f32(a);
}

VEC_INLINE vf32 vf32_load(const float *from) {
    return vld1q_f32(from);
}

VEC_INLINE vs32 vs32_load(const int32_t *from) {
    vs32 a;
    memcpy(&a, from, sizeof a);
    return a;
}

VEC_INLINE void vf32_store(float *to, vf32 a) {
    vst1q_f32(to, a);
}

VEC_INLINE void vs32_store(int32_t *to, vs32 a) {
    memcpy(to, &a, sizeof a);
}

VEC_INLINE vf32 vf32_load_part(const float *from, int64_t count) {
    if (count == VEC_LANES) {
        return vf32_load(from);
    }
    vf32 a = vf32_splat(0);
    if (count > 0) {
        a = vld1q_lane_f32(from, a, 0);
    }
    if (count > 1) {
        a = vld1q_lane_f32(from + 1, a, 1);
    }
    return count > 2 ? vld1q_lane_f32(from + 2, a, 2) : a;
}

VEC_INLINE void vf32_store_part(float *to, vf32 a, int64_t count) {
    if (count == VEC_LANES) {
        vf32_store(to, a);
        return;
    }
    if (count > 0) {
        to[0] = vgetq_lane_f32(a, 0);
    }
    if (count > 1) {
        to[1] = vgetq_lane_f32(a, 1);
    }
    if (count > 2) {
        to[2] = vgetq_lane_f32(a, 2);
    }
}

VEC_INLINE vs32 vs32_load_part(const int32_t *from, int64_t count) {
    if (count == VEC_LANES) {
        return vs32_load(from);
    }
    vs32 a = vs32_splat(0);
    if (count > 0) {
        a = vld1q_lane_s32(from, a, 0);
    }
    if (count > 1) {
        a = vld1q_lane_s32(from + 1, a, 1);
    }
    return count > 2 ? vld1q_lane_s32(from + 2, a, 2) : a;
}

VEC_INLINE void vs32_store_part(int32_t *to, vs32 a, int64_t count) {
    if (count == VEC_LANES) {
        vs32_store(to, a);
        return;
    }
    if (count > 0) {
        to[0] = vgetq_lane_s32(a, 0);
    }
    if (count > 1) {
        to[1] = vgetq_lane_s32(a, 1);
    }
    if (count > 2) {
        to[2] = vgetq_lane_s32(a, 2);
    }
}

VEC_INLINE vf32 vf32_load_f16(const uint16_t *from) {
    return vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(from)));
}

VEC_INLINE void vf32_store_f16(uint16_t *to, vf32 a) {
    vst1_u16(to, vreinterpret_u16_f16(vcvt_f16_f32(a)));
}

VEC_INLINE vs32 vs32_load_u8(const uint8_t *from) {
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return vreinterpretq_s32_u32(vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(word)))));
}

VEC_INLINE vs32 vs32_load_s8(const int8_t *from) {
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return vmovl_s16(vget_low_s16(vmovl_s8(vcreate_s8(word))));
}

VEC_INLINE vs32 vs32_load_s16(const void *from) {
    return vmovl_s16(vreinterpret_s16_s8(vld1_s8(from)));
}

VEC_INLINE void vs32_store_u8(uint8_t *to, vs32 a) {
    const int16x4_t halves = vqmovn_s32(a);
    const uint32_t word =
        vget_lane_u32(vreinterpret_u32_u8(vqmovun_s16(vcombine_s16(halves, halves))), 0);
    memcpy(to, &word, sizeof word);
}

VEC_INLINE void vs32_store_s8(int8_t *to, vs32 a) {
    const int16x4_t halves = vqmovn_s32(a);
    const uint32_t word =
        vget_lane_u32(vreinterpret_u32_s8(vqmovn_s16(vcombine_s16(halves, halves))), 0);
    memcpy(to, &word, sizeof word);
}

VEC_INLINE void vs32_store_s16(void *to, vs32 a) {
    vst1_s8(to, vreinterpret_s8_s16(vqmovn_s32(a)));
}

VEC_INLINE void vs32_store_16_bytes(void *to, const vs32 *lanes, int32_t addend) {
    const int16x8_t low =
        vuzp1q_s16(vreinterpretq_s16_s32(lanes[0]), vreinterpretq_s16_s32(lanes[1]));
    const int16x8_t high =
        vuzp1q_s16(vreinterpretq_s16_s32(lanes[2]), vreinterpretq_s16_s32(lanes[3]));
    const uint8x16_t bytes = vuzp1q_u8(vreinterpretq_u8_s16(low), vreinterpretq_u8_s16(high));
    vst1q_u8(to, vaddq_u8(bytes, vdupq_n_u8((uint8_t)addend)));
}

/* Comparisons */

VEC_INLINE vmask vf32_less(vf32 a, vf32 b) {
    return vcltq_f32(a, b);
}

VEC_INLINE vmask vf32_less_equal(vf32 a, vf32 b) {
    return vcleq_f32(a, b);
}

VEC_INLINE vmask vf32_equal(vf32 a, vf32 b) {
    return vceqq_f32(a, b);
}

VEC_INLINE vmask vs32_less(vs32 a, vs32 b) {
    return vcltq_s32(a, b);
}

VEC_INLINE vmask vs32_equal(vs32 a, vs32 b) {
    return vceqq_s32(a, b);
}

VEC_INLINE vmask vmask_and(vmask a, vmask b) {
    return vandq_u32(a, b);
}

VEC_INLINE vmask vmask_or(vmask a, vmask b) {
    return vorrq_u32(a, b);
}

VEC_INLINE vmask vmask_not(vmask a) {
    return vmvnq_u32(a);
}

VEC_INLINE bool vmask_any(vmask a) {
    return vmaxvq_u32(a) != 0;
}

VEC_INLINE vf32 vf32_select(vmask mask, vf32 a, vf32 b) {
    return vbslq_f32(mask, a, b);
}

VEC_INLINE vs32 vs32_select(vmask mask, vs32 a, vs32 b) {
    return vbslq_s32(mask, a, b);
}

/* f32 arithmetic */

VEC_INLINE vf32 vf32_add(vf32 a, vf32 b) {
    return vaddq_f32(a, b);
}

VEC_INLINE vf32 vf32_sub(vf32 a, vf32 b) {
    return vsubq_f32(a, b);
}

VEC_INLINE vf32 vf32_mul(vf32 a, vf32 b) {
    return vmulq_f32(a, b);
}

VEC_INLINE vf32 vf32_div(vf32 a, vf32 b) {
    return vdivq_f32(a, b);
}

VEC_INLINE vf32 vf32_fma(vf32 a, vf32 b, vf32 c) {
    return vfmaq_f32(c, a, b);
}

VEC_INLINE vf32 vf32_neg(vf32 a) {
    return vnegq_f32(a);
}

VEC_INLINE vf32 vf32_abs(vf32 a) {
    return vabsq_f32(a);
}

VEC_INLINE vf32 vf32_sqrt(vf32 a) {
    return vsqrtq_f32(a);
}

VEC_INLINE vf32 vf32_guess_inverse_root(vf32 a) {
    const vf32 rough = vrsqrteq_f32(a);
    return vmulq_f32(rough, vrsqrtsq_f32(vmulq_f32(a, rough), rough));
}

VEC_INLINE vf32 vf32_at_least(vf32 a, vf32 limit) {
    return vmaxq_f32(a, limit);
}

VEC_INLINE vf32 vf32_at_most(vf32 a, vf32 limit) {
    return vminq_f32(a, limit);
}

VEC_INLINE vf32 vf32_larger(vf32 a, vf32 b) {
    return vmaxq_f32(a, b);
}

VEC_INLINE vf32 vf32_largest(vf32 a, vf32 b, vf32 c) {
    return vmaxq_f32(a, vmaxq_f32(b, c));
}

VEC_INLINE vf32 vf32_min(vf32 a, vf32 b) {
    return vminq_f32(a, b);
}

VEC_INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return vmaxq_f32(a, b);
}

VEC_INLINE vf32 vf32_limit(vf32 a, vf32 low, vf32 high) {
    return vminq_f32(vmaxq_f32(a, low), high);
}

VEC_INLINE vf32 vf32_round(vf32 a) {
    return vrndnq_f32(a);
}

VEC_INLINE vf32 vf32_floor(vf32 a) {
    return vrndmq_f32(a);
}

VEC_INLINE vf32 vf32_trunc(vf32 a) {
    return vrndq_f32(a);
}

VEC_INLINE vf32 vf32_from_s32(vs32 a) {
    return vcvtq_f32_s32(a);
}

VEC_INLINE vs32 vs32_from_f32(vf32 a) {
    return vcvtnq_s32_f32(a);
}

VEC_INLINE vs32 vs32_from_small_f32(vf32 a) {
    return vcvtnq_s32_f32(a);
}

/* s32 arithmetic */

VEC_INLINE vs32 vs32_add(vs32 a, vs32 b) {
    return vreinterpretq_s32_u32(vaddq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}

VEC_INLINE vs32 vs32_sub(vs32 a, vs32 b) {
    return vreinterpretq_s32_u32(vsubq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}

VEC_INLINE vs32 vs32_mul(vs32 a, vs32 b) {
    return vreinterpretq_s32_u32(vmulq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}

VEC_INLINE vs32 vs32_min(vs32 a, vs32 b) {
    return vminq_s32(a, b);
}

VEC_INLINE vs32 vs32_max(vs32 a, vs32 b) {
    return vmaxq_s32(a, b);
}

VEC_INLINE vs32 vs32_abs(vs32 a) {
    return vabsq_s32(a);
}

VEC_INLINE vs32 vs32_and(vs32 a, vs32 b) {
    return vandq_s32(a, b);
}

VEC_INLINE vs32 vs32_or(vs32 a, vs32 b) {
    return vorrq_s32(a, b);
}

VEC_INLINE vs32 vs32_xor(vs32 a, vs32 b) {
    return veorq_s32(a, b);
}

VEC_INLINE vs32 vs32_shift_left(vs32 a, int bits) {
    return vshlq_s32(a, vs32_splat(bits));
}

VEC_INLINE vs32 vs32_shift_right(vs32 a, int bits) {
    return vshlq_s32(a, vs32_splat(-bits));
}

/* Across lanes */

VEC_INLINE vf32 vf32_evens(vf32 a, vf32 b) {
    return vuzp1q_f32(a, b);
}

VEC_INLINE vf32 vf32_odds(vf32 a, vf32 b) {
    return vuzp2q_f32(a, b);
}

VEC_INLINE void vs32_interleave(vs32 evens, vs32 odds, vs32 both[2]) {
    both[0] = vzip1q_s32(evens, odds);
    both[1] = vzip2q_s32(evens, odds);
}

VEC_INLINE vs32 vs32_permute(vs32 a, vs32 sources) {
    const vs32 bytes = vs32_add(vs32_mul(sources, vs32_splat(0x04040404)), vs32_splat(0x03020100));
    return vreinterpretq_s32_s8(vqtbl1q_s8(vreinterpretq_s8_s32(a), vreinterpretq_u8_s32(bytes)));
}

VEC_INLINE vs32 vs32_gather(const char *base, const int64_t *offsets) {
    int32_t words[VEC_LANES];
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        memcpy(&words[i], base + offsets[i], sizeof *words);
    }
    return (vs32){words[0], words[1], words[2], words[3]};
}

VEC_INLINE vf32 vf32_sum_each(const vf32 *a) {
    return vpaddq_f32(vpaddq_f32(a[0], a[1]), vpaddq_f32(a[2], a[3]));
}

VEC_INLINE void vs32_transpose(vs32 rows[VEC_LANES]) {
    const vs32 low_even = vzip1q_s32(rows[0], rows[2]);
    const vs32 high_even = vzip2q_s32(rows[0], rows[2]);
    const vs32 low_odd = vzip1q_s32(rows[1], rows[3]);
    const vs32 high_odd = vzip2q_s32(rows[1], rows[3]);
    rows[0] = vzip1q_s32(low_even, low_odd);
    rows[1] = vzip2q_s32(low_even, low_odd);
    rows[2] = vzip1q_s32(high_even, high_odd);
    rows[3] = vzip2q_s32(high_even, high_odd);
}

VEC_INLINE int32_t vs32_reduce_add(vs32 a) {
    return vaddvq_s32(a);
}

VEC_INLINE int32_t vs32_reduce_min(vs32 a) {
    return vminvq_s32(a);
}

VEC_INLINE int32_t vs32_reduce_max(vs32 a) {
    return vmaxvq_s32(a);
}

#endif
