/* Vectors of 8-bit codes on NEON. Include opt/bytes.h, which describes them. */
#ifndef OPT_VECTOR_NEON_BYTES_H
#define OPT_VECTOR_NEON_BYTES_H

typedef uint8x16_t vbytes;

VEC_INLINE vbytes vbytes_load(const void *from) {
    return vld1q_u8(from);
}

VEC_INLINE void vbytes_store(void *to, vbytes a) {
    vst1q_u8(to, a);
}

VEC_INLINE vbytes vbytes_max(bool is_signed, vbytes a, vbytes b) {
    return is_signed ? vreinterpretq_u8_s8(vmaxq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b)))
                     : vmaxq_u8(a, b);
}

VEC_INLINE vbytes vbytes_narrow(bool is_signed, const vs32 *lanes, int32_t zero_point) {
    const int16x8_t shift = vdupq_n_s16((int16_t)zero_point);
    const int16x8_t low = vqaddq_s16(vqmovn_high_s32(vqmovn_s32(lanes[0]), lanes[1]), shift);
    const int16x8_t high = vqaddq_s16(vqmovn_high_s32(vqmovn_s32(lanes[2]), lanes[3]), shift);
    return is_signed ? vreinterpretq_u8_s8(vqmovn_high_s16(vqmovn_s16(low), high))
                     : vqmovun_high_s16(vqmovun_s16(low), high);
}

VEC_INLINE vbytes vbytes_round(bool is_signed, const vf32 *values, int32_t zero_point) {
    const vs32 lanes[] = {vs32_from_f32(values[0]), vs32_from_f32(values[1]),
                          vs32_from_f32(values[2]), vs32_from_f32(values[3])};
    return vbytes_narrow(is_signed, lanes, zero_point);
}

VEC_INLINE void vbytes_split(vbytes a, int bits, vbytes halves[2]) {
    const vbytes field = vdupq_n_u8((uint8_t)((1 << bits) - 1));
    const vbytes low = vandq_u8(a, field);
    const vbytes high = vandq_u8(vshlq_u8(a, vdupq_n_s8((int8_t)-bits)), field);
    halves[0] = vzip1q_u8(low, high);
    halves[1] = vzip2q_u8(low, high);
}

VEC_INLINE vbytes vbytes_join(vbytes first, vbytes second, int bits) {
    const vbytes field = vdupq_n_u8((uint8_t)((1 << bits) - 1));
    const vbytes high = vandq_u8(vuzp2q_u8(first, second), field);
    return vorrq_u8(vandq_u8(vuzp1q_u8(first, second), field),
                    vshlq_u8(high, vdupq_n_s8((int8_t)bits)));
}

VEC_INLINE vbytes vbytes_extend_sign(vbytes a, int bits) {
    const vbytes sign = vdupq_n_u8((uint8_t)(1 << (bits - 1)));
    return vsubq_u8(veorq_u8(a, sign), sign);
}

static inline vbytes_table vbytes_table_of(const uint8_t *entries) {
    vbytes_table table;
    memcpy(table.entries, entries, sizeof table.entries);
    return table;
}

/* An instruction reads four registers of entries, and skips a byte that points past them. */
VEC_INLINE vbytes vbytes_look_up(const vbytes_table *table, vbytes a) {
    const int reach = sizeof(uint8x16x4_t);
    vbytes found = vqtbl4q_u8(vld1q_u8_x4(table->entries), a);
    VEC_UNROLL
    for (int first = reach; first < VEC_TABLE_ENTRIES; first += reach) {
        found = vqtbx4q_u8(found, vld1q_u8_x4(table->entries + first),
                           vsubq_u8(a, vdupq_n_u8((uint8_t)first)));
    }
    return found;
}

#endif
