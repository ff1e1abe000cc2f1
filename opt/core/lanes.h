/* One vector of elements of any type, to and from f32 or s32 lanes. With a constant `dtype` each
 * routine folds to a few instructions. `count` is 1 to VEC_LANES, and only that many elements are
 * touched. */
#ifndef OPT_CORE_LANES_H
#define OPT_CORE_LANES_H

#include "opt/core/tensor.h"
#include "opt/vector/vector.h"

#include <string.h>

/* Where a vector's elements lie. */
typedef struct {
    char *address;
    int64_t stride;
    int64_t count;
} opt_lanes;

/* Room for a vector of the widest type, where elements that are few or apart are brought together.
 */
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

/* For f32 and f16. Lanes past the count are 0. */
VEC_INLINE vf32 opt_lanes_load_float(plumb_dtype dtype, opt_lanes lanes) {
    opt_staging staging;
    if (dtype == PLUMB_F16) {
        return vf32_load_f16(opt_lanes_gather(lanes, sizeof(uint16_t), &staging));
    }
    if (lanes.stride == sizeof(float)) {
        return vf32_load_part((const float *)lanes.address, lanes.count);
    }
    return vf32_load(opt_lanes_gather(lanes, sizeof(float), &staging));
}

VEC_INLINE void opt_lanes_store_float(plumb_dtype dtype, opt_lanes lanes, vf32 values) {
    opt_staging staging;
    if (dtype == PLUMB_F16) {
        vf32_store_f16(opt_lanes_target(lanes, sizeof(uint16_t), &staging), values);
        opt_lanes_scatter(lanes, sizeof(uint16_t), &staging);
    } else if (lanes.stride == sizeof(float)) {
        vf32_store_part((float *)lanes.address, values, lanes.count);
    } else {
        vf32_store((float *)staging.bytes, values);
        opt_lanes_scatter(lanes, sizeof(float), &staging);
    }
}

/* For s32, qu8 and qs8. Lanes past the count are 0. */
VEC_INLINE vs32 opt_lanes_load_codes(plumb_dtype dtype, opt_lanes lanes) {
    opt_staging staging;
    if (dtype == PLUMB_S32) {
        return vs32_load(opt_lanes_gather(lanes, sizeof(int32_t), &staging));
    }
    const void *bytes = opt_lanes_gather(lanes, 1, &staging);
    return dtype == PLUMB_QU8 ? vs32_load_u8(bytes) : vs32_load_s8(bytes);
}

/* Stores `values` plus `zero_points`. qu8 and qs8 saturate. */
VEC_INLINE void opt_lanes_store_codes(plumb_dtype dtype, opt_lanes lanes, vs32 values,
                                      vs32 zero_points) {
    opt_staging staging;
    if (dtype == PLUMB_S32) {
        vs32_store(opt_lanes_target(lanes, sizeof(int32_t), &staging),
                   vs32_add(values, zero_points));
        opt_lanes_scatter(lanes, sizeof(int32_t), &staging);
        return;
    }
    /* Narrowed first, so that adding the zero point cannot wrap. */
    values = vs32_min(vs32_max(values, vs32_splat(INT16_MIN)), vs32_splat(INT16_MAX));
    values = vs32_add(values, zero_points);
    if (dtype == PLUMB_QU8) {
        vs32_store_u8(opt_lanes_target(lanes, 1, &staging), values);
    } else {
        vs32_store_s8(opt_lanes_target(lanes, 1, &staging), values);
    }
    opt_lanes_scatter(lanes, 1, &staging);
}

#endif
