#include "opt/core/packed.h"

#include "opt/core/sizes.h"
#include "opt/core/span.h"
#include "opt/vector/bytes.h"

enum { NIBBLE = 4 };
#define MOST_IN_A_BYTE 4

static bool has_sign_to_extend(plumb_dtype dtype) {
    return opt_dtype_is_quantized(dtype) && opt_dtype_is_signed(dtype);
}

/* Where one element lies. */
typedef struct {
    uint8_t *byte;
    int shift;
} field;

VEC_INLINE field field_at(const opt_packed_row *row, int bits, int64_t i) {
    const uint64_t place = (uint64_t)(row->first + i * row->step);
    const uint64_t in_a_byte = 8 / (uint64_t)bits;
    return (field){(uint8_t *)row->address + i * row->stride + place / in_a_byte,
                   (int)(place % in_a_byte) * bits};
}

VEC_INLINE void load_singly(opt_packed_row row, int bits, opt_range part, uint8_t *bytes) {
    const int sign = has_sign_to_extend(row.dtype) << (bits - 1);
    for (int64_t i = part.begin; i < part.end; i++) {
        const field at = field_at(&row, bits, i);
        bytes[i] = (uint8_t)(((*at.byte >> at.shift & ((1 << bits) - 1)) ^ sign) - sign);
    }
}

VEC_INLINE void store_singly(opt_packed_row row, int bits, opt_range part, const uint8_t *bytes) {
    for (int64_t i = part.begin; i < part.end; i++) {
        const field at = field_at(&row, bits, i);
        const int mask = ((1 << bits) - 1) << at.shift;
        *at.byte = (uint8_t)((*at.byte & ~mask) | (bytes[i] << at.shift & mask));
    }
}

/* `first` and `count` are in packed bytes, here and in join_block. */
VEC_INLINE void split_block(int64_t first, int64_t count, int bits, bool is_signed,
                            const uint8_t *packed, uint8_t *bytes) {
    const int in_a_byte = 8 / bits;
    VEC_ARRAY(vbytes, parts, MOST_IN_A_BYTE);
    vbytes_split(vbytes_load_part(packed + first, count), NIBBLE, parts);
    if (bits < NIBBLE) {
        vbytes_split(VEC_AT(parts, 1), bits, parts + 2);
        vbytes_split(VEC_AT(parts, 0), bits, parts);
    }
    VEC_UNROLL
    for (int64_t i = 0; i < in_a_byte; i++) {
        const int64_t length = opt_min(count * in_a_byte - i * VEC_BYTES, VEC_BYTES);
        if (length > 0) {
            vbytes_store_part(
                bytes + first * in_a_byte + i * VEC_BYTES,
                is_signed ? vbytes_extend_sign(VEC_AT(parts, i), bits) : VEC_AT(parts, i), length);
        }
    }
}

VEC_INLINE void join_block(int64_t first, int64_t count, int bits, uint8_t *packed,
                           const uint8_t *bytes) {
    const int in_a_byte = 8 / bits;
    VEC_ARRAY(vbytes, parts, MOST_IN_A_BYTE);
    VEC_UNROLL
    for (int64_t i = 0; i < in_a_byte; i++) {
        const int64_t length = opt_min(count * in_a_byte - i * VEC_BYTES, VEC_BYTES);
        if (length > 0) {
            VEC_AT(parts, i) = vbytes_load_part(bytes + first * in_a_byte + i * VEC_BYTES, length);
        }
    }
    if (bits < NIBBLE) {
        VEC_AT(parts, 0) = vbytes_join(VEC_AT(parts, 0), VEC_AT(parts, 1), bits);
        VEC_AT(parts, 1) = vbytes_join(VEC_AT(parts, 2), VEC_AT(parts, 3), bits);
    }
    vbytes_store_part(packed + first, vbytes_join(VEC_AT(parts, 0), VEC_AT(parts, 1), NIBBLE),
                      count);
}

/* The elements that fill bytes by themselves, in order. */
VEC_INLINE opt_range in_whole_bytes(const opt_packed_row *row, int bits, int64_t count) {
    const int64_t odd = 8 / bits - 1;
    const int64_t begin = row->step == 1 ? opt_min(-row->first & odd, count) : count;
    return (opt_range){begin, count - ((count - begin) & odd)};
}

VEC_INLINE void load(const opt_packed_row *row, int bits, int64_t count, uint8_t *bytes) {
    const opt_range whole = in_whole_bytes(row, bits, count);
    const uint8_t *packed = field_at(row, bits, whole.begin).byte;
    const bool is_signed = has_sign_to_extend(row->dtype);
    const int64_t packed_bytes = opt_range_length(whole) / (8 / bits);
    load_singly(*row, bits, (opt_range){0, whole.begin}, bytes);
    OPT_EACH_BLOCK(VEC_BYTES, packed_bytes, split_block, bits, is_signed, packed,
                   bytes + whole.begin);
    load_singly(*row, bits, (opt_range){whole.end, count}, bytes);
}

VEC_INLINE void store(const opt_packed_row *row, int bits, int64_t count, const uint8_t *bytes) {
    const opt_range whole = in_whole_bytes(row, bits, count);
    uint8_t *packed = field_at(row, bits, whole.begin).byte;
    const int64_t packed_bytes = opt_range_length(whole) / (8 / bits);
    store_singly(*row, bits, (opt_range){0, whole.begin}, bytes);
    OPT_EACH_BLOCK(VEC_BYTES, packed_bytes, join_block, bits, packed, bytes + whole.begin);
    store_singly(*row, bits, (opt_range){whole.end, count}, bytes);
}

void opt_packed_load(const opt_packed_row *row, int64_t count, uint8_t *bytes) {
    if (opt_dtype_bits(row->dtype) == NIBBLE) {
        load(row, NIBBLE, count, bytes);
    } else {
        load(row, NIBBLE / 2, count, bytes);
    }
}

void opt_packed_store(const opt_packed_row *row, int64_t count, const uint8_t *bytes) {
    if (opt_dtype_bits(row->dtype) == NIBBLE) {
        store(row, NIBBLE, count, bytes);
    } else {
        store(row, NIBBLE / 2, count, bytes);
    }
}
