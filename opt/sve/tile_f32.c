/* For reals. */
#define TILE_VECTOR vf32
typedef float tile_word;

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vs32 row, vs32 columns) {
    return vf32_fma(vf32_from_bits(row), vf32_from_bits(columns), sums);
}

const opt_tile_kernel opt_tile_f32 = {.name = "f32",
                                      .rows = ROWS,
                                      .columns = OPT_PANEL_COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .multiply = multiply_strip};
