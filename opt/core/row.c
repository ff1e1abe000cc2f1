#include "opt/core/row.h"

#include "opt/core/lanes.h"
#include "opt/vector/bytes.h"

#include <math.h>

typedef enum { LOAD_REAL, STORE_REAL, LOAD_S32, STORE_S32 } transfer;

/* Transfers the `count` elements, a vector at most, that start at element `first`. */
VEC_INLINE void transfer_vector(transfer kind, const opt_row *row, int64_t first, int64_t count,
                                void *values) {
    const opt_lanes lanes = {row->address + first * row->stride, row->stride, count};
    float *reals = (float *)values + first;
    int32_t *integers = (int32_t *)values + first;
    if (opt_dtype_is_float(row->dtype)) {
        if (kind == LOAD_REAL) {
            vf32_store_part(reals, opt_lanes_load_float(row->dtype, lanes), count);
        } else {
            opt_lanes_store_float(row->dtype, lanes, vf32_load_part(reals, count));
        }
        return;
    }

    const vf32 scales =
        row->per_element ? vf32_load_part(row->scales + first, count) : vf32_splat(*row->scales);
    const vs32 zero_points = row->per_element ? vs32_load_part(row->zero_points + first, count)
                                              : vs32_splat(*row->zero_points);
    if (kind == LOAD_REAL || kind == LOAD_S32) {
        const vs32 centred = vs32_sub(opt_lanes_load_codes(row->dtype, lanes), zero_points);
        if (kind == LOAD_REAL) {
            vf32_store_part(reals, vf32_mul(vf32_from_s32(centred), scales), count);
        } else {
            vs32_store_part(integers, centred, count);
        }
    } else {
        const vs32 centred = kind == STORE_REAL
                                 ? vs32_from_f32(vf32_div(vf32_load_part(reals, count), scales))
                                 : vs32_load_part(integers, count);
        opt_lanes_store_codes(row->dtype, lanes, centred, zero_points);
    }
}

/* Quantizes whole vectors of codes, and answers how many elements that was. */
VEC_INLINE int64_t quantize_blocks(opt_row row, int64_t count, const float *values) {
    const float factor = 1 / *row.scales;
    int64_t first = 0;
    for (; isnormal(factor) && first + VEC_BYTES <= count; first += VEC_BYTES) {
        vf32 steps[VEC_QUARTERS];
        VEC_UNROLL
        for (int64_t i = 0; i < VEC_QUARTERS; i++) {
            steps[i] = vf32_mul(vf32_load(values + first + i * VEC_LANES), vf32_splat(factor));
        }
        vbytes_store(row.address + first,
                     vbytes_round(row.dtype == PLUMB_QS8, steps, *row.zero_points));
    }
    return first;
}

/* Transfers the whole vectors of a row with no gaps and one scale, and answers how many elements
 * that was. Its description is made of constants and copies, which no store can change. */
VEC_INLINE int64_t transfer_dense(transfer kind, opt_row row, int64_t count, void *values) {
    const float scale = *row.scales;
    const int32_t zero_point = *row.zero_points;
    row = (opt_row){row.address, opt_dtype_size(row.dtype), row.dtype, &scale, &zero_point, false};
    int64_t first = 0;
    if (kind == STORE_REAL && opt_dtype_is_quantized(row.dtype)) {
        first = quantize_blocks(row, count, values);
    }
#pragma GCC unroll 2
    for (; first + VEC_LANES <= count; first += VEC_LANES) {
        transfer_vector(kind, &row, first, VEC_LANES, values);
    }
    return first;
}

/* `dtype` repeats the row's as a constant, so that the compiler makes a loop for each type. */
VEC_INLINE void transfer_typed(transfer kind, plumb_dtype dtype, opt_row row, int64_t count,
                               void *values) {
    row.dtype = dtype;
    int64_t first = 0;
    if (row.stride == opt_dtype_size(dtype) && !row.per_element) {
        first = transfer_dense(kind, row, count, values);
    }
    for (; first + VEC_LANES <= count; first += VEC_LANES) {
        transfer_vector(kind, &row, first, VEC_LANES, values);
    }
    if (first < count) {
        transfer_vector(kind, &row, first, count - first, values);
    }
}

VEC_INLINE void transfer_integers(transfer kind, const opt_row *row, int64_t count, void *values) {
    if (row->dtype == PLUMB_QU8) {
        transfer_typed(kind, PLUMB_QU8, *row, count, values);
    } else if (row->dtype == PLUMB_QS8) {
        transfer_typed(kind, PLUMB_QS8, *row, count, values);
    } else {
        transfer_typed(kind, PLUMB_S32, *row, count, values);
    }
}

VEC_INLINE void transfer_reals(transfer kind, const opt_row *row, int64_t count, void *values) {
    if (row->dtype == PLUMB_F32) {
        transfer_typed(kind, PLUMB_F32, *row, count, values);
    } else if (row->dtype == PLUMB_F16) {
        transfer_typed(kind, PLUMB_F16, *row, count, values);
    } else {
        transfer_integers(kind, row, count, values);
    }
}

void opt_row_load(const opt_row *row, int64_t count, float *values) {
    transfer_reals(LOAD_REAL, row, count, values);
}

void opt_row_store(const opt_row *row, int64_t count, const float *values) {
    transfer_reals(STORE_REAL, row, count, (void *)values);
}

void opt_row_load_s32(const opt_row *row, int64_t count, int32_t *values) {
    transfer_integers(LOAD_S32, row, count, values);
}

void opt_row_store_s32(const opt_row *row, int64_t count, const int32_t *values) {
    transfer_integers(STORE_S32, row, count, (void *)values);
}

VEC_INLINE void copy_strided(opt_row to, opt_row from, int64_t count, size_t size) {
    for (int64_t i = 0; i < count; i++) {
        memcpy(to.address + i * to.stride, from.address + i * from.stride, size);
    }
}

void opt_row_copy(const opt_row *to, const opt_row *from, int64_t count) {
    const int64_t size = opt_dtype_size(from->dtype);
    if (to->stride == size && from->stride == size) {
        memcpy(to->address, from->address, (size_t)(count * size));
    } else if (size == sizeof(uint8_t)) {
        copy_strided(*to, *from, count, sizeof(uint8_t));
    } else if (size == sizeof(uint16_t)) {
        copy_strided(*to, *from, count, sizeof(uint16_t));
    } else {
        copy_strided(*to, *from, count, sizeof(uint32_t));
    }
}
