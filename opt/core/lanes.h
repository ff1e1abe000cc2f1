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

VEC_INLINE bool opt_lanes_are_whole(opt_lanes lanes, int64_t size) {
    return lanes.count == VEC_LANES && lanes.stride == size;
}

/* Each defines these, for elements of 1, 2 or 4 bytes. Lanes past the count load as 0.
 *
 * - opt_lanes_load_bits extends their signs, and opt_lanes_load_u8 does not.
 * - opt_lanes_store_signed and opt_lanes_store_u8 saturate. opt_lanes_store_bits does not.
 * - opt_lanes_load_f16 and opt_lanes_store_f16 convert. */
#if VEC_SCALABLE
#include "opt/core/lanes_predicated.h"
#else
#include "opt/core/lanes_staged.h"
#endif

/* For floats. Lanes past the count are 0. */
VEC_INLINE vf32 opt_lanes_load_float(plumb_dtype dtype, opt_lanes lanes) {
    if (dtype == PLUMB_F16) {
        return opt_lanes_load_f16(lanes);
    }
    if (dtype == PLUMB_F32 && lanes.stride == sizeof(float)) {
        return vf32_load_part((const float *)lanes.address, lanes.count);
    }
    return opt_decode(dtype, opt_lanes_load_bits(opt_dtype_size(dtype), lanes));
}

/* A float of 8 bits saturates. */
VEC_INLINE void opt_lanes_store_float(plumb_dtype dtype, opt_lanes lanes, vf32 values) {
    if (dtype == PLUMB_F16) {
        opt_lanes_store_f16(lanes, values);
    } else if (dtype == PLUMB_F32 && lanes.stride == sizeof(float)) {
        vf32_store_part((float *)lanes.address, values, lanes.count);
    } else {
        opt_lanes_store_bits(opt_dtype_size(dtype), lanes, opt_encode(dtype, values, true));
    }
}

/* For codes, integers and bool. Lanes past the count are 0. */
VEC_INLINE vs32 opt_lanes_load_codes(plumb_dtype dtype, opt_lanes lanes) {
    if (opt_dtype_is_signed(dtype)) {
        return opt_lanes_load_bits(opt_dtype_size(dtype), lanes);
    }
    if (opt_dtype_size(dtype) == 1) {
        return opt_lanes_load_u8(lanes);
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
        opt_lanes_store_u8(lanes, values);
    } else {
        opt_lanes_store_bits(size, lanes,
                             vs32_min(vs32_max(values, vs32_splat(opt_dtype_lowest(dtype))),
                                      vs32_splat(opt_dtype_highest(dtype))));
    }
}

#endif
