/* Vectors of 8-bit codes on SVE. Include opt/vector/bytes.h, which describes them. */
#ifndef OPT_VECTOR_SVE_BYTES_H
#define OPT_VECTOR_SVE_BYTES_H

typedef svuint8_t vbytes;

VEC_INLINE vbytes vbytes_from_bits(vs32 bits) {
    return svreinterpret_u8(bits);
}

VEC_INLINE vs32 vbytes_bits(vbytes a) {
    return svreinterpret_s32(a);
}

VEC_INLINE vbytes vbytes_load(const void *from) {
    return svld1_u8(svptrue_b8(), from);
}

VEC_INLINE void vbytes_store(void *to, vbytes a) {
    svst1_u8(svptrue_b8(), to, a);
}

VEC_INLINE vbytes vbytes_load_part(const void *from, int64_t count) {
    return svld1_u8(svwhilelt_b8_s64(0, count), from);
}

VEC_INLINE void vbytes_store_part(void *to, vbytes a, int64_t count) {
    svst1_u8(svwhilelt_b8_s64(0, count), to, a);
}

VEC_INLINE vbytes vbytes_max(bool is_signed, vbytes a, vbytes b) {
    return is_signed
               ? svreinterpret_u8(svmax_x(svptrue_b8(), svreinterpret_s8(a), svreinterpret_s8(b)))
               : svmax_x(svptrue_b8(), a, b);
}

VEC_INLINE vbytes vbytes_narrow(bool is_signed, vs32 *const *lanes, int32_t zero_point) {
    const int32_t least = (is_signed ? INT8_MIN : 0) - zero_point;
    VEC_ARRAY(vbytes, held, VEC_QUARTERS);
    VEC_UNROLL
    for (int i = 0; i < VEC_QUARTERS; i++) {
        *held[i] = vbytes_from_bits(
            vs32_min(vs32_max(*lanes[i], vs32_splat(least)), vs32_splat(least + UINT8_MAX)));
    }
    return svadd_x(svptrue_b8(), svuzp1(svuzp1(*held[0], *held[1]), svuzp1(*held[2], *held[3])),
                   (uint8_t)zero_point);
}

VEC_INLINE vbytes vbytes_round(bool is_signed, vf32 *const *values, int32_t zero_point) {
    VEC_ARRAY(vs32, lanes, VEC_QUARTERS);
    VEC_UNROLL
    for (int i = 0; i < VEC_QUARTERS; i++) {
        *lanes[i] = vs32_from_f32(*values[i]);
    }
    return vbytes_narrow(is_signed, lanes, zero_point);
}

VEC_INLINE vbytes vbytes_field(vbytes a, int bits) {
    return svand_x(svptrue_b8(), a, (uint8_t)((1 << bits) - 1));
}

VEC_INLINE void vbytes_split(vbytes a, int bits, vbytes *const halves[2]) {
    const vbytes low = vbytes_field(a, bits);
    const vbytes high = vbytes_field(svlsr_x(svptrue_b8(), a, (uint8_t)bits), bits);
    *halves[0] = svzip1(low, high);
    *halves[1] = svzip2(low, high);
}

VEC_INLINE vbytes vbytes_join(vbytes first, vbytes second, int bits) {
    const vbytes high = vbytes_field(svuzp2(first, second), bits);
    return svorr_x(svptrue_b8(), vbytes_field(svuzp1(first, second), bits),
                   svlsl_x(svptrue_b8(), high, (uint8_t)bits));
}

VEC_INLINE vbytes vbytes_extend_sign(vbytes a, int bits) {
    const uint8_t sign = (uint8_t)(1 << (bits - 1));
    return svsub_x(svptrue_b8(), sveor_x(svptrue_b8(), a, sign), sign);
}

static inline vbytes_table vbytes_table_of(const uint8_t *entries) {
    vbytes_table table;
    memcpy(table.entries, entries, sizeof table.entries);
    return table;
}

/* An instruction reads one vector of entries, and gives 0 for a byte that points past them. */
VEC_INLINE vbytes vbytes_look_up(const vbytes_table *table, vbytes a) {
    vbytes found = svdup_u8(0);
    for (int64_t first = 0; first < VEC_TABLE_ENTRIES; first += VEC_BYTES) {
        const vbytes places = svsub_x(svptrue_b8(), a, (uint8_t)first);
        found = svorr_x(svptrue_b8(), found, svtbl(vbytes_load(table->entries + first), places));
    }
    return found;
}

#endif
