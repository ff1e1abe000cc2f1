/* For f16 by f16 on processors with SVE2, whose FMLAL adds each exact product to an f32 sum. */
#define TILE_VECTOR vf32
typedef float tile_word;

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vs32 row, vs32 columns) {
    const svfloat16_t a = svreinterpret_f16(row);
    const svfloat16_t b = svreinterpret_f16(columns);
    return svmlalt(svmlalb(sums, a, b), a, b);
}

const opt_tile_kernel opt_tile_f16_sve2 = {.name = "f16_sve2",
                                           .rows = ROWS,
                                           .columns = OPT_PANEL_COLUMNS,
                                           .format = OPT_HALF_WORDS,
                                           .element = OPT_OWN_BITS,
                                           .multiply = multiply_strip};
