/* On SVE, a predicate covers elements that are few, and a gather or a scatter those that are apart.
 * Include opt/core/lanes.h, which describes these. */
#ifndef OPT_CORE_LANES_PREDICATED_H
#define OPT_CORE_LANES_PREDICATED_H

/* A stride may need 64 bits, so each half of the lanes has an instruction of its own. */
typedef enum { OPT_FIRST_LANES, OPT_LAST_LANES } opt_lanes_half;

VEC_INLINE svbool_t opt_half_mask(opt_lanes lanes, opt_lanes_half half) {
    return svwhilelt_b64_s64(half * (int64_t)svcntd(), lanes.count);
}

VEC_INLINE svuint64_t opt_half_addresses(opt_lanes lanes, opt_lanes_half half) {
    const uint64_t stride = (uint64_t)lanes.stride;
    return svindex_u64((uintptr_t)lanes.address + half * svcntd() * stride, stride);
}

VEC_INLINE svint64_t opt_half_gather(int64_t size, opt_lanes lanes, opt_lanes_half half) {
    const svbool_t mask = opt_half_mask(lanes, half);
    const svuint64_t addresses = opt_half_addresses(lanes, half);
    return size == 1   ? svld1sb_gather_s64(mask, addresses)
           : size == 2 ? svld1sh_gather_s64(mask, addresses)
                       : svld1sw_gather_s64(mask, addresses);
}

VEC_INLINE void opt_half_scatter(int64_t size, opt_lanes lanes, opt_lanes_half half,
                                 svint64_t bits) {
    const svbool_t mask = opt_half_mask(lanes, half);
    const svuint64_t addresses = opt_half_addresses(lanes, half);
    if (size == 1) {
        svst1b_scatter(mask, addresses, bits);
    } else if (size == 2) {
        svst1h_scatter(mask, addresses, bits);
    } else {
        svst1w_scatter(mask, addresses, bits);
    }
}

VEC_INLINE vs32 opt_lanes_load_bits(int64_t size, opt_lanes lanes) {
    if (lanes.stride != size) {
        return vs32_narrow(opt_half_gather(size, lanes, OPT_FIRST_LANES),
                           opt_half_gather(size, lanes, OPT_LAST_LANES));
    }
    const void *from = lanes.address;
    return size == 1   ? svld1sb_s32(vmask_first(lanes.count), from)
           : size == 2 ? svld1sh_s32(vmask_first(lanes.count), from)
                       : vs32_load_part(from, lanes.count);
}

VEC_INLINE void opt_lanes_store_bits(int64_t size, opt_lanes lanes, vs32 bits) {
    void *to = lanes.address;
    if (lanes.stride != size) {
        opt_half_scatter(size, lanes, OPT_FIRST_LANES, svunpklo(bits));
        opt_half_scatter(size, lanes, OPT_LAST_LANES, svunpkhi(bits));
    } else if (size == 1) {
        svst1b_s32(vmask_first(lanes.count), to, bits);
    } else if (size == 2) {
        svst1h_s32(vmask_first(lanes.count), to, bits);
    } else {
        vs32_store_part(to, bits, lanes.count);
    }
}

VEC_INLINE void opt_lanes_store_signed(int64_t size, opt_lanes lanes, vs32 values) {
    if (size < (int64_t)sizeof(int32_t)) {
        const int32_t highest = size == 1 ? INT8_MAX : INT16_MAX;
        values = vs32_min(vs32_max(values, vs32_splat(~highest)), vs32_splat(highest));
    }
    opt_lanes_store_bits(size, lanes, values);
}

VEC_INLINE vs32 opt_lanes_load_u8(opt_lanes lanes) {
    return lanes.stride == 1 ? svld1ub_s32(vmask_first(lanes.count), (const uint8_t *)lanes.address)
                             : vs32_field(opt_lanes_load_bits(1, lanes), 0, 8);
}

VEC_INLINE void opt_lanes_store_u8(opt_lanes lanes, vs32 values) {
    opt_lanes_store_bits(1, lanes, vs32_min(vs32_max(values, vs32_zero()), vs32_splat(UINT8_MAX)));
}

VEC_INLINE vf32 opt_lanes_load_f16(opt_lanes lanes) {
    return vf32_from_f16_bits(opt_lanes_load_bits(sizeof(uint16_t), lanes));
}

VEC_INLINE void opt_lanes_store_f16(opt_lanes lanes, vf32 values) {
    opt_lanes_store_bits(sizeof(uint16_t), lanes, vf32_f16_bits(values));
}

#endif
