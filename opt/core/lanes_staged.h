/* Without predicates, elements that are few or apart pass through a whole vector in memory. Include
 * opt/core/lanes.h, which describes these. */
#ifndef OPT_CORE_LANES_STAGED_H
#define OPT_CORE_LANES_STAGED_H

typedef struct {
    _Alignas(VEC_ALIGNMENT) char bytes[sizeof(vf32)];
} opt_staging;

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

VEC_INLINE vs32 opt_lanes_load_bits(int64_t size, opt_lanes lanes) {
    opt_staging staging;
    const void *whole = opt_lanes_gather(lanes, size, &staging);
    return size == 1 ? vs32_load_s8(whole) : size == 2 ? vs32_load_s16(whole) : vs32_load(whole);
}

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

VEC_INLINE void opt_lanes_store_bits(int64_t size, opt_lanes lanes, vs32 bits) {
    opt_lanes_store_signed(size, lanes, vs32_signed_field(bits, 0, (int)size * 8));
}

VEC_INLINE vs32 opt_lanes_load_u8(opt_lanes lanes) {
    opt_staging staging;
    return vs32_load_u8(opt_lanes_gather(lanes, 1, &staging));
}

VEC_INLINE void opt_lanes_store_u8(opt_lanes lanes, vs32 values) {
    opt_staging staging;
    vs32_store_u8(opt_lanes_target(lanes, 1, &staging), values);
    opt_lanes_scatter(lanes, 1, &staging);
}

VEC_INLINE vf32 opt_lanes_load_f16(opt_lanes lanes) {
    opt_staging staging;
    return vf32_load_f16(opt_lanes_gather(lanes, sizeof(uint16_t), &staging));
}

VEC_INLINE void opt_lanes_store_f16(opt_lanes lanes, vf32 values) {
    opt_staging staging;
    vf32_store_f16(opt_lanes_target(lanes, sizeof(uint16_t), &staging), values);
    opt_lanes_scatter(lanes, sizeof(uint16_t), &staging);
}

#endif
