/* One vector of elements of any type, to and from f32 or s32 lanes. With a constant `dtype` each
 * routine folds to a few instructions. `count` is 1 to VEC_LANES, and only that many elements are
 * touched. An element of under 8 bits has a byte of its own here. s64 is in long_lanes.h. */
#ifndef OPT_CORE_LANES_H
#define OPT_CORE_LANES_H

#include "opt/core/floats.h"
#include "opt/core/tensor.h"

#include <string.h>

/* Where a vector's elements lie. */
typedef struct {
    char *address;
    int64_t stride;
    int64_t count;
} opt_lanes;

/* Room for a vector, where elements that are few or apart are brought together. */
typedef struct {
    _Alignas(vf32) char bytes[sizeof(vf32)];
} opt_staging;

VEC_INLINE bool opt_lanes_are_whole(opt_lanes lanes, int64_t size) {
    return lanes.count == VEC_LANES && lanes.stride == size;
}

/* The address of a whole vector that starts with the elements. */
VEC_INLINE const void *opt_lanes_gather(opt_lanes lanes, int64_t size, opt_staging *staging) {
    if (opt_lanes_are_whole(lanes, size)) {
        return lanes.address;
    }
    *staging = (opt_staging){{0}};
    for (int64_t i = 0; i < lanes.count; i++) {
        memcpy(staging->bytes + i * size, lanes.address + i * lanes.stride, (size_t)size);
    }
    return staging->bytes;
}

/* Where to store a whole vector. opt_lanes_scatter then completes the store. */
VEC_INLINE void *opt_lanes_target(opt_lanes lanes, int64_t size, opt_staging *staging) {
    return opt_lanes_are_whole(lanes, size) ? lanes.address : staging->bytes;
}

VEC_INLINE void opt_lanes_scatter(opt_lanes lanes, int64_t size, const opt_staging *staging) {
    if (opt_lanes_are_whole(lanes, size)) {
        return;
    }
    for (int64_t i = 0; i < lanes.count; i++) {
        memcpy(lanes.address + i * lanes.stride, staging->bytes + i * size, (size_t)size);
    }
}

/* Elements of `size` bytes as they are, with their signs extended. Lanes past the count are 0. */
VEC_INLINE vs32 opt_lanes_load_bits(int64_t size, opt_lanes lanes) {
    opt_staging staging;
    const void *whole = opt_lanes_gather(lanes, size, &staging);
    return size == 1 ? vs32_load_s8(whole) : size == 2 ? vs32_load_s16(whole) : vs32_load(whole);
}

/* Stores the lanes as signed integers of `size` bytes, and saturates. */
VEC_INLINE void opt_lanes_store_signed(int64_t size, opt_lanes lanes, vs32 values) {
    opt_staging staging;
    void *whole = opt_lanes_target(lanes, size, &staging);
    if (size == 1) {
        vs32_store_s8(whole, values);
    } else if (size == 2) {
        vs32_store_s16(whole, values);
    } else {
        vs32_store(whole, values);
    }
    opt_lanes_scatter(lanes, size, &staging);
}

/* Stores the lowest `size` bytes of each lane. */
VEC_INLINE void opt_lanes_store_bits(int64_t size, opt_lanes lanes, vs32 bits) {
    opt_lanes_store_signed(size, lanes, vs32_signed_field(bits, 0, (int)size * 8));
}

/* For floats. Lanes past the count are 0. */
VEC_INLINE vf32 opt_lanes_load_float(plumb_dtype dtype, opt_lanes lanes) {
    opt_staging staging;
    if (dtype == PLUMB_F16) {
        return vf32_load_f16(opt_lanes_gather(lanes, sizeof(uint16_t), &staging));
    }
    if (dtype == PLUMB_F32 && lanes.stride == sizeof(float)) {
        return vf32_load_part((const float *)lanes.address, lanes.count);
    }
    return opt_decode(dtype, opt_lanes_load_bits(opt_dtype_size(dtype), lanes));
}

/* A float of 8 bits saturates. */
VEC_INLINE void opt_lanes_store_float(plumb_dtype dtype, opt_lanes lanes, vf32 values) {
    opt_staging staging;
    if (dtype == PLUMB_F16) {
        vf32_store_f16(opt_lanes_target(lanes, sizeof(uint16_t), &staging), values);
        opt_lanes_scatter(lanes, sizeof(uint16_t), &staging);
    } else if (dtype == PLUMB_F32 && lanes.stride == sizeof(float)) {
        vf32_store_part((float *)lanes.address, values, lanes.count);
    } else {
        opt_lanes_store_bits(opt_dtype_size(dtype), lanes, opt_encode(dtype, values, true));
    }
}

/* For codes, integers and bool. Lanes past the count are 0. */
VEC_INLINE vs32 opt_lanes_load_codes(plumb_dtype dtype, opt_lanes lanes) {
    opt_staging staging;
    if (opt_dtype_is_signed(dtype)) {
        return opt_lanes_load_bits(opt_dtype_size(dtype), lanes);
    }
    if (opt_dtype_size(dtype) == 1) {
        return vs32_load_u8(opt_lanes_gather(lanes, 1, &staging));
    }
    return vs32_field(opt_lanes_load_bits(opt_dtype_size(dtype), lanes), 0, opt_dtype_bits(dtype));
}

/* Stores `values` plus `zero_points`. All types but s32 saturate. */
VEC_INLINE void opt_lanes_store_codes(plumb_dtype dtype, opt_lanes lanes, vs32 values,
                                      vs32 zero_points) {
    const int64_t size = opt_dtype_size(dtype);
    if (dtype == PLUMB_S32) {
        opt_lanes_store_signed(size, lanes, vs32_add(values, zero_points));
        return;
    }
    /* Narrowed first, so that adding the zero point cannot wrap. */
    values = vs32_min(vs32_max(values, vs32_splat(INT32_MIN / 2)), vs32_splat(INT32_MAX / 2));
    values = vs32_add(values, zero_points);
    if (opt_dtype_is_signed(dtype) && !opt_dtype_is_packed(dtype)) {
        opt_lanes_store_signed(size, lanes, values);
    } else if (opt_dtype_bits(dtype) == 8) {
        opt_staging staging;
        vs32_store_u8(opt_lanes_target(lanes, 1, &staging), values);
        opt_lanes_scatter(lanes, 1, &staging);
    } else {
        opt_lanes_store_bits(size, lanes,
                             vs32_min(vs32_max(values, vs32_splat(opt_dtype_lowest(dtype))),
                                      vs32_splat(opt_dtype_highest(dtype))));
    }
}

#endif
