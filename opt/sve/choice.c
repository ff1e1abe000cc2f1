#include "opt/gemm/tile.h"

#include <stddef.h>
#include <sys/auxv.h>

extern const opt_tile_kernel opt_tile_s8_dot, opt_tile_f16_sve2, opt_tile_bf16;

const opt_tile_kernel *opt_tile_for_codes(long dot_bits) {
    (void)dot_bits;
    return &opt_tile_s8_dot;
}

const opt_tile_kernel *opt_tile_for_halves(plumb_dtype dtype) {
    const unsigned long features = getauxval(AT_HWCAP2);
    if (dtype == PLUMB_BF16) {
        return features & HWCAP2_SVEBF16 ? &opt_tile_bf16 : NULL;
    }
    return features & HWCAP2_SVE2 ? &opt_tile_f16_sve2 : NULL;
}

const opt_tile_kernel *opt_tile_for_limbs(long dot_bits) {
    (void)dot_bits;
    return NULL;
}
