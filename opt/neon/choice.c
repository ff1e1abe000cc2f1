#include "opt/gemm/tile.h"

#include <sys/auxv.h>

extern const opt_tile_kernel opt_tile_s8, opt_tile_s8_dot;

const opt_tile_kernel *opt_tile_for_codes(long dot_bits) {
    return dot_bits >= 128 && (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) ? &opt_tile_s8_dot
                                                                    : &opt_tile_s8;
}
