/* A tile for each width of integer, and a cheaper one for the common widths where all the zero
 * points lie in the middle of the codes. */
#include "opt/gemm/tile_narrow.h"

OPT_NARROW_TILE(2_bits, PLUMB_QU2, 2, OPT_ALL_TERMS)
OPT_NARROW_TILE(4_bits, PLUMB_QU4, 4, OPT_ALL_TERMS)
OPT_NARROW_TILE(8_bits, PLUMB_QU8, 8, OPT_ALL_TERMS)
OPT_NARROW_TILE(16_bits, PLUMB_QS16, 16, OPT_ALL_TERMS)
OPT_NARROW_TILE(4_bits_symmetric, PLUMB_QS4, 4, 1)
OPT_NARROW_TILE(8_bits_symmetric, PLUMB_QS8, 8, 1)

const opt_tile_kernel *opt_tile_for_narrow_codes(int bits, bool symmetric) {
    switch (bits) {
    case 2:
        return &opt_tile_2_bits;
    case 4:
        return symmetric ? &opt_tile_4_bits_symmetric : &opt_tile_4_bits;
    case 8:
        return symmetric ? &opt_tile_8_bits_symmetric : &opt_tile_8_bits;
    default:
        return &opt_tile_16_bits;
    }
}
