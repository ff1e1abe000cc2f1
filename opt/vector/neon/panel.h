/* A step of a panel on NEON. Include opt/panel.h, which describes it. */
#ifndef OPT_VECTOR_NEON_PANEL_H
#define OPT_VECTOR_NEON_PANEL_H

typedef float32x4x4_t vpanel;

#define VEC_HIDE(address) __asm__("" : "+r"(address))

VEC_INLINE vpanel vpanel_load(const void *from) {
    return vld1q_f32_x4(from);
}

VEC_INLINE vpanel vpanel_from_codes(const void *from, const vs32 *addends) {
    const int8x16_t codes = vld1q_s8(from);
    const int16x8_t low = vmovl_s8(vget_low_s8(codes));
    const int16x8_t high = vmovl_high_s8(codes);
    return (vpanel){{vf32_from_s32(vaddw_s16(addends[0], vget_low_s16(low))),
                     vf32_from_s32(vaddw_high_s16(addends[1], low)),
                     vf32_from_s32(vaddw_s16(addends[2], vget_low_s16(high))),
                     vf32_from_s32(vaddw_high_s16(addends[3], high))}};
}

typedef int16x8x2_t vhalves;

VEC_INLINE vhalves vhalves_load(const void *from) {
    return vld1q_s16_x2(from);
}

VEC_INLINE vhalves vhalves_from_codes(bool is_signed, const void *from, int32_t zero_point) {
    if (is_signed) {
        const int8x16_t codes = vld1q_s8(from);
        const int8x16_t zero = vdupq_n_s8((int8_t)zero_point);
        return (vhalves){
            {vsubl_s8(vget_low_s8(codes), vget_low_s8(zero)), vsubl_high_s8(codes, zero)}};
    }
    const uint8x16_t codes = vld1q_u8(from);
    const uint8x16_t zero = vdupq_n_u8((uint8_t)zero_point);
    return (vhalves){{vreinterpretq_s16_u16(vsubl_u8(vget_low_u8(codes), vget_low_u8(zero))),
                      vreinterpretq_s16_u16(vsubl_high_u8(codes, zero))}};
}

VEC_INLINE void vsums_add_products(vs32 *sums, int pairs, const vhalves *a, const vhalves *b) {
    VEC_UNROLL
    for (int i = 0; i < 2 * pairs; i++) {
        const int16x8_t left = a[i / 2].val[i % 2];
        const int16x8_t right = b[i / 2].val[i % 2];
        vs32 *two = sums + (int64_t)(i % 2) * 2;
        two[0] = vmlal_s16(two[0], vget_low_s16(left), vget_low_s16(right));
        two[1] = vmlal_high_s16(two[1], left, right);
    }
}

VEC_INLINE vpanel vsums_values(const vs32 *sums) {
    return (vpanel){{vf32_from_s32(sums[0]), vf32_from_s32(sums[1]), vf32_from_s32(sums[2]),
                     vf32_from_s32(sums[3])}};
}

#endif
