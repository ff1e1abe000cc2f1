/* The f32 tile, for columns of f16 that it widens as it loads them. */
#define TILE_VECTOR vf32
typedef float tile_word;
#define COLUMN_BYTES 2

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vs32 row, vs32 columns) {
    return vf32_fma(vf32_from_bits(row), vf32_from_f16_bits(columns), sums);
}

const opt_tile_kernel opt_tile_f16 = {.name = "f16",
                                      .rows = ROWS,
                                      .columns = OPT_PANEL_COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .narrow_bits = 16,
                                      .halves_in_order = true,
                                      .most_positions = 3 * ROWS,
                                      .multiply = multiply_strip};
