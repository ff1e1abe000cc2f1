/* The f32 tile for rows that lie side by side. */
#define TILE_VECTOR vf32
typedef float tile_word;
#define STEP_PITCH(strip) ((strip)->step_pitch)

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vs32 row, vs32 columns) {
    return vf32_fma(vf32_from_bits(row), vf32_from_bits(columns), sums);
}

void opt_multiply_turned(const opt_strip *strip) {
    multiply_strip(strip);
}
