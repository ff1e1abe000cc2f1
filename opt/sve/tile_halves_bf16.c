/* For bf16 by bf16 on processors with BFDOT, which rounds its sums to odd and flushes denormals.
 * entry.c declares that. */
#define TILE_VECTOR vf32
typedef float tile_word;

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vs32 row, vs32 columns) {
    return svbfdot(sums, svreinterpret_bf16(row), svreinterpret_bf16(columns));
}

const opt_tile_kernel opt_tile_bf16 = {.name = "bf16",
                                       .rows = ROWS,
                                       .columns = OPT_PANEL_COLUMNS,
                                       .format = OPT_HALF_WORDS,
                                       .element = OPT_OWN_BITS,
                                       .multiply = multiply_strip};
