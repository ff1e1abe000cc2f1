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

#endif
