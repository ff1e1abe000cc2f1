#include "opt/gemm/tile.h"

#include <stddef.h>
#include <sys/auxv.h>

extern const opt_tile_kernel opt_tile_s8, opt_tile_s8_dot, opt_tile_s8_i8mm;
extern const opt_tile_kernel opt_tile_f16_fhm, opt_tile_bf16;
extern const opt_tile_kernel opt_tile_limbs_dot, opt_tile_limbs_i8mm;

const opt_tile_kernel *opt_tile_for_codes(long dot_bits) {
    if (dot_bits >= 128 && (getauxval(AT_HWCAP2) & HWCAP2_I8MM)) {
        return &opt_tile_s8_i8mm;
    }
    return dot_bits >= 128 && (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) ? &opt_tile_s8_dot
                                                                    : &opt_tile_s8;
}

const opt_tile_kernel *opt_tile_for_halves(plumb_dtype dtype) {
    if (dtype == PLUMB_BF16) {
        return getauxval(AT_HWCAP2) & HWCAP2_BF16 ? &opt_tile_bf16 : NULL;
    }
    return getauxval(AT_HWCAP) & HWCAP_ASIMDFHM ? &opt_tile_f16_fhm : NULL;
}

const opt_tile_kernel *opt_tile_for_limbs(long dot_bits) {
    if (dot_bits >= 128 && (getauxval(AT_HWCAP2) & HWCAP2_I8MM)) {
        return &opt_tile_limbs_i8mm;
    }
    return dot_bits >= 128 && (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) ? &opt_tile_limbs_dot : NULL;
}
