/* 6 by 16: twelve registers of sums, two of columns and one for a row's value. */
#include "opt/vector.h"

enum { ROWS = 6 };
typedef vf32 tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vf32 row, vf32 columns) {
    return _mm256_fmadd_ps(row, columns, sums);
}

const opt_tile_kernel opt_tile_f32 = {ROWS, COLUMNS, OPT_WHOLE_WORDS, false, multiply_strip};
