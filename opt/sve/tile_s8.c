/* For codes. Every processor with SVE has their dot product. */
#define TILE_VECTOR vs32
typedef int tile_word;

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 row, vs32 columns) {
    return svdot(sums, svreinterpret_s8(row), svreinterpret_s8(columns));
}

const opt_tile_kernel opt_tile_s8_dot = {.name = "s8_dot",
                                         .rows = ROWS,
                                         .columns = OPT_PANEL_COLUMNS,
                                         .format = OPT_BYTE_CODES,
                                         .element = OPT_CODE_BYTES,
                                         .multiply = multiply_strip};
