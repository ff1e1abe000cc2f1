#include "opt/core/row.h"

#include "opt/core/long_lanes.h"
#include "opt/core/span.h"
#include "opt/vector/bytes.h"
#include "opt/vector/long.h"

#include <math.h>

typedef enum { LOAD_REAL, STORE_REAL, LOAD_S32, STORE_S32, TRANSFERS } transfer;

VEC_INLINE void transfer_floats(transfer kind, const opt_row *row, opt_lanes lanes, vf32 scales,
                                float *reals) {
    const bool is_small = opt_dtype_is_in(row->dtype, OPT_SMALL_TYPES);
    if (kind == LOAD_REAL) {
        const vf32 values = opt_lanes_load_float(row->dtype, lanes);
        vf32_store_part(reals, is_small ? vf32_mul(values, scales) : values, lanes.count);
    } else if (is_small) {
        const vf32 values = vf32_div(vf32_load_part(reals, lanes.count), scales);
        opt_lanes_store_bits(1, lanes, opt_encode(row->dtype, values, !row->overflows));
    } else {
        opt_lanes_store_float(row->dtype, lanes, vf32_load_part(reals, lanes.count));
    }
}

VEC_INLINE vs32 load_integers(plumb_dtype dtype, opt_lanes lanes) {
    return dtype == PLUMB_S64 ? opt_longs_low(opt_longs_load(lanes))
                              : opt_lanes_load_codes(dtype, lanes);
}

VEC_INLINE vf32 load_reals(const opt_row *row, opt_lanes lanes, vs32 zero_points) {
    if (row->dtype == PLUMB_S64 || (row->dtype == PLUMB_S32 && row->rounds_to_odd)) {
        const opt_longs longs = row->dtype == PLUMB_S64
                                    ? opt_longs_load(lanes)
                                    : opt_longs_of(opt_lanes_load_codes(PLUMB_S32, lanes));
        return vf32_sub(opt_longs_to_reals(longs, row->rounds_to_odd), vf32_from_s32(zero_points));
    }
    return vf32_from_s32(vs32_sub(opt_lanes_load_codes(row->dtype, lanes), zero_points));
}

VEC_INLINE void store_integers(plumb_dtype dtype, opt_lanes lanes, vs32 values, vs32 zero_points) {
    if (dtype == PLUMB_S64) {
        opt_longs_store(lanes, opt_longs_of(values));
    } else if (dtype == PLUMB_BOOL) {
        opt_lanes_store_signed(
            1, lanes, vs32_select(vs32_equal(values, vs32_zero()), vs32_zero(), vs32_splat(1)));
    } else if (opt_dtype_is_in(dtype, OPT_SHORT_TYPES)) {
        opt_lanes_store_bits(opt_dtype_size(dtype), lanes, values);
    } else {
        opt_lanes_store_codes(dtype, lanes, values, zero_points);
    }
}

VEC_INLINE void store_reals(plumb_dtype dtype, opt_lanes lanes, vf32 values, vs32 zero_points) {
    if (dtype == PLUMB_S64) {
        opt_longs_store(lanes, opt_longs_from_reals(values));
    } else if (dtype == PLUMB_BOOL) {
        opt_lanes_store_signed(
            1, lanes, vs32_select(vf32_equal(values, vf32_zero()), vs32_zero(), vs32_splat(1)));
    } else {
        opt_lanes_store_codes(dtype, lanes, vs32_from_f32(values), zero_points);
    }
}

/* Transfers the `count` elements, a vector at most, that start at element `first`. */
VEC_INLINE void transfer_vector(transfer kind, const opt_row *row, int64_t first, int64_t count,
                                void *values) {
    const opt_lanes lanes = {row->address + first * row->stride, row->stride, count};
    float *reals = (float *)values + first;
    int32_t *integers = (int32_t *)values + first;
    const vf32 scales =
        row->per_element ? vf32_load_part(row->scales + first, count) : vf32_splat(*row->scales);
    if (opt_dtype_is_float(row->dtype)) {
        transfer_floats(kind, row, lanes, scales, reals);
        return;
    }
    const vs32 zero_points = row->per_element ? vs32_load_part(row->zero_points + first, count)
                                              : vs32_splat(*row->zero_points);
    if (kind == LOAD_REAL) {
        vf32_store_part(reals, vf32_mul(load_reals(row, lanes, zero_points), scales), count);
    } else if (kind == STORE_REAL) {
        store_reals(row->dtype, lanes, vf32_div(vf32_load_part(reals, count), scales), zero_points);
    } else if (kind == LOAD_S32) {
        vs32_store_part(integers, vs32_sub(load_integers(row->dtype, lanes), zero_points), count);
    } else {
        store_integers(row->dtype, lanes, vs32_load_part(integers, count), zero_points);
    }
}

/* Quantizes whole vectors of codes, and answers how many elements that was. */
VEC_INLINE int64_t quantize_blocks(opt_row row, int64_t count, const float *values) {
    const float factor = 1 / *row.scales;
    int64_t first = 0;
    for (; isnormal(factor) && first + VEC_BYTES <= count; first += VEC_BYTES) {
        VEC_ARRAY(vf32, steps, VEC_QUARTERS);
        VEC_UNROLL
        for (int64_t i = 0; i < VEC_QUARTERS; i++) {
            VEC_AT(steps, i) =
                vf32_mul(vf32_load(values + first + i * VEC_LANES), vf32_splat(factor));
        }
        vbytes_store(row.address + first,
                     vbytes_round(opt_dtype_is_signed(row.dtype), steps, *row.zero_points));
    }
    return first;
}

/* Transfers the whole vectors of a row with no gaps and one scale, and answers how many elements
 * that was. Its description is made of constants and copies, which no store can change. */
VEC_INLINE int64_t transfer_dense(transfer kind, opt_row row, int64_t count, void *values) {
    const float scale = *row.scales;
    const int32_t zero_point = *row.zero_points;
    row.stride = opt_dtype_size(row.dtype);
    row.scales = &scale;
    row.zero_points = &zero_point;
    row.per_element = false;
    int64_t first = 0;
    if (kind == STORE_REAL && opt_dtype_is_byte_code(opt_dtype_as_code(row.dtype))) {
        first = quantize_blocks(row, count, values);
    }
#pragma GCC unroll 2
    for (; first + VEC_LANES <= count; first += VEC_LANES) {
        transfer_vector(kind, &row, first, VEC_LANES, values);
    }
    return first;
}

VEC_INLINE void transfer_rest(int64_t first, int64_t count, transfer kind, const opt_row *row,
                              int64_t done, void *values) {
    transfer_vector(kind, row, done + first, count, values);
}

/* `dtype` repeats the row's as a constant, so that the compiler makes a loop for each type. */
VEC_INLINE void transfer_typed(transfer kind, plumb_dtype dtype, opt_row row, int64_t count,
                               void *values) {
    row.dtype = dtype;
    int64_t first = 0;
    if (row.stride == opt_dtype_size(dtype) && !row.per_element) {
        first = transfer_dense(kind, row, count, values);
    }
    const int64_t rest = count - first;
    OPT_EACH_VECTOR(rest, transfer_rest, kind, &row, first, values);
}

typedef void transfer_function(const opt_row *row, int64_t count, void *values);

#define DEFINE_TRANSFER(kind, dtype, function)                                                     \
    static void function(const opt_row *row, int64_t count, void *values) {                        \
        if ((kind) <= STORE_REAL || !opt_dtype_is_float(dtype)) {                                  \
            transfer_typed(kind, dtype, *row, count, values);                                      \
        }                                                                                          \
    }
#define DEFINE_TRANSFERS(dtype, name, bits, kind, is_signed)                                       \
    DEFINE_TRANSFER(LOAD_REAL, dtype, load_reals_##name)                                           \
    DEFINE_TRANSFER(STORE_REAL, dtype, store_reals_##name)                                         \
    DEFINE_TRANSFER(LOAD_S32, dtype, load_integers_##name)                                         \
    DEFINE_TRANSFER(STORE_S32, dtype, store_integers_##name)
#define LIST_TRANSFERS(dtype, name, bits, kind, is_signed)                                         \
    [dtype] = {load_reals_##name, store_reals_##name, load_integers_##name, store_integers_##name},

OPT_EACH_FORMAT(DEFINE_TRANSFERS)

static transfer_function *const transfers[][TRANSFERS] = {OPT_EACH_FORMAT(LIST_TRANSFERS)};

void opt_row_load(const opt_row *row, int64_t count, float *values) {
    transfers[row->dtype][LOAD_REAL](row, count, values);
}

void opt_row_store(const opt_row *row, int64_t count, const float *values) {
    transfers[row->dtype][STORE_REAL](row, count, (void *)values);
}

void opt_row_load_s32(const opt_row *row, int64_t count, int32_t *values) {
    transfers[row->dtype][LOAD_S32](row, count, values);
}

void opt_row_store_s32(const opt_row *row, int64_t count, const int32_t *values) {
    transfers[row->dtype][STORE_S32](row, count, (void *)values);
}

VEC_INLINE void copy_strided(opt_row to, opt_row from, int64_t count, size_t size) {
    for (int64_t i = 0; i < count; i++) {
        memcpy(to.address + i * to.stride, from.address + i * from.stride, size);
    }
}

/* Fills `bytes` with copies of one element. */
static void repeat(char *to, const char *element, int64_t size, int64_t bytes) {
    uint64_t word = 0;
    memcpy(&word, element, (size_t)size);
    for (; size < (int64_t)sizeof word; size *= 2) {
        word |= word << size * 8;
    }
    const vbytes pattern = vbytes_from_bits(vs64_bits(vs64_splat((int64_t)word)));
    for (; bytes >= VEC_BYTES; bytes -= VEC_BYTES, to += VEC_BYTES) {
        vbytes_store_part(to, pattern, VEC_BYTES);
    }
    vbytes_store_part(to, pattern, bytes);
}

void opt_row_copy(const opt_row *to, const opt_row *from, int64_t count) {
    const int64_t size = opt_dtype_size(from->dtype);
    if (to->stride == size && from->stride == size) {
        memcpy(to->address, from->address, (size_t)(count * size));
    } else if (to->stride == size && from->stride == 0 && count >= VEC_LANES) {
        repeat(to->address, from->address, size, count * size);
    } else if (size == sizeof(uint8_t)) {
        copy_strided(*to, *from, count, sizeof(uint8_t));
    } else if (size == sizeof(uint16_t)) {
        copy_strided(*to, *from, count, sizeof(uint16_t));
    } else if (size == sizeof(uint32_t)) {
        copy_strided(*to, *from, count, sizeof(uint32_t));
    } else {
        copy_strided(*to, *from, count, sizeof(uint64_t));
    }
}
