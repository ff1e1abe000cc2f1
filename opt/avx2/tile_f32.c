/* 6 by 16: twelve registers of sums, two of columns and one for a row's value. */
#include "opt/vector/vector.h"

enum { ROWS = 6 };
typedef vf32 tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vf32 row, vf32 columns) {
    return _mm256_fmadd_ps(row, columns, sums);
}

/* A narrow tile spreads a word for each product. 4 by 24 takes the same twelve registers. */
static void multiply_stretching(const opt_strip *strip) {
    if (strip->halves == 3) {
        multiply_tiles(*strip, 4, 3);
    } else if (strip->spare_columns == 0) {
        multiply_strip(strip);
    } else if (strip->halves == 2) {
        multiply_tiles(*strip, ROWS, 2);
    } else {
        multiply_tiles(*strip, ROWS, 1);
    }
}

const opt_tile_kernel opt_tile_f32 = {.name = "f32",
                                      .rows = ROWS,
                                      .columns = COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .multiply = multiply_stretching,
                                      .stretches = true,
                                      .trims = true};
