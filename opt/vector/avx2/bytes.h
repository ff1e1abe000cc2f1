/* Vectors of 8-bit codes on AVX2. Include opt/bytes.h, which describes them. */
#ifndef OPT_VECTOR_AVX2_BYTES_H
#define OPT_VECTOR_AVX2_BYTES_H

typedef __m256i vbytes;

VEC_INLINE vbytes vbytes_load(const void *from) {
    return _mm256_loadu_si256(from);
}

VEC_INLINE void vbytes_store(void *to, vbytes a) {
    _mm256_storeu_si256(to, a);
}

VEC_INLINE vbytes vbytes_max(bool is_signed, vbytes a, vbytes b) {
    return is_signed ? _mm256_max_epi8(a, b) : _mm256_max_epu8(a, b);
}

VEC_INLINE vbytes vbytes_narrow(bool is_signed, const vs32 *lanes, int32_t zero_point) {
    const __m256i shift = _mm256_set1_epi16((int16_t)zero_point);
    const __m256i low = _mm256_adds_epi16(_mm256_packs_epi32(lanes[0], lanes[1]), shift);
    const __m256i high = _mm256_adds_epi16(_mm256_packs_epi32(lanes[2], lanes[3]), shift);
    const vbytes mixed = is_signed ? _mm256_packs_epi16(low, high) : _mm256_packus_epi16(low, high);
    return _mm256_permutevar8x32_epi32(mixed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

VEC_INLINE vbytes vbytes_round(bool is_signed, const vf32 *values, int32_t zero_point) {
    vs32 lanes[VEC_QUARTERS];
    VEC_UNROLL
    for (int i = 0; i < VEC_QUARTERS; i++) {
        lanes[i] = vs32_from_small_f32(values[i]);
    }
    /* NaN and all that is out of range come out as the least integer, so one test finds them. */
    const __m256i least = _mm256_min_epi16(_mm256_packs_epi32(lanes[0], lanes[1]),
                                           _mm256_packs_epi32(lanes[2], lanes[3]));
    const vmask strays = _mm256_cmpeq_epi16(least, _mm256_set1_epi16(INT16_MIN));
    if (__builtin_expect(_mm256_movemask_epi8(strays) == 0, true)) {
        return vbytes_narrow(is_signed, lanes, zero_point);
    }
    VEC_UNROLL
    for (int i = 0; i < VEC_QUARTERS; i++) {
        lanes[i] = vs32_from_f32(values[i]);
    }
    return vbytes_narrow(is_signed, lanes, zero_point);
}

VEC_INLINE void vbytes_split(vbytes a, int bits, vbytes halves[2]) {
    const vbytes field = _mm256_set1_epi8((char)((1 << bits) - 1));
    const vbytes ordered = _mm256_permute4x64_epi64(a, _MM_SHUFFLE(3, 1, 2, 0));
    const vbytes low = vs32_and(ordered, field);
    const vbytes high = vs32_and(_mm256_srli_epi16(ordered, bits), field);
    halves[0] = _mm256_unpacklo_epi8(low, high);
    halves[1] = _mm256_unpackhi_epi8(low, high);
}

VEC_INLINE vbytes vbytes_join(vbytes first, vbytes second, int bits) {
    const vbytes field = _mm256_set1_epi8((char)((1 << bits) - 1));
    const vbytes weights = _mm256_set1_epi16((int16_t)(1 | 0x100 << bits));
    const vbytes mixed =
        _mm256_packus_epi16(_mm256_maddubs_epi16(vs32_and(first, field), weights),
                            _mm256_maddubs_epi16(vs32_and(second, field), weights));
    return _mm256_permute4x64_epi64(mixed, _MM_SHUFFLE(3, 1, 2, 0));
}

VEC_INLINE vbytes vbytes_extend_sign(vbytes a, int bits) {
    const vbytes sign = _mm256_set1_epi8((char)(1 << (bits - 1)));
    return _mm256_sub_epi8(vs32_xor(a, sign), sign);
}

/* A shuffle reads a row of 16 entries, and gives 0 for a negative index. So within each half of
 * the table a row holds its difference from the row before, and the rows up to a byte's own add
 * up to its entry. */
#define TABLE_ROW 16
#define TABLE_HALF (VEC_TABLE_ENTRIES / 2)

static inline vbytes_table vbytes_table_of(const uint8_t *entries) {
    vbytes_table table;
    for (int i = 0; i < VEC_TABLE_ENTRIES; i++) {
        table.entries[i] = entries[i] ^ (i % TABLE_HALF < TABLE_ROW ? 0 : entries[i - TABLE_ROW]);
    }
    return table;
}

VEC_INLINE vbytes vbytes_look_up_row(const uint8_t *row, vbytes indices) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)row)),
                               indices);
}

VEC_INLINE vbytes vbytes_look_up(const vbytes_table *table, vbytes a) {
    vbytes indices = _mm256_and_si256(a, _mm256_set1_epi8(TABLE_HALF - 1));
    vbytes low = vs32_zero();
    vbytes high = vs32_zero();
    VEC_UNROLL
    for (int row = 0; row < TABLE_HALF; row += TABLE_ROW) {
        low = vs32_xor(low, vbytes_look_up_row(table->entries + row, indices));
        high = vs32_xor(high, vbytes_look_up_row(table->entries + TABLE_HALF + row, indices));
        indices = _mm256_sub_epi8(indices, _mm256_set1_epi8(TABLE_ROW));
    }
    return _mm256_blendv_epi8(low, high, a);
}

#undef TABLE_ROW
#undef TABLE_HALF

#endif
