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

#endif
