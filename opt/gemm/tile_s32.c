/* 4 by 16, for s32. Products and sums wrap. */
#include "opt/vector/vector.h"

enum { ROWS = 4 };
typedef vs32 tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 row, vs32 columns) {
    return vs32_add(sums, vs32_mul(row, columns));
}

const opt_tile_kernel opt_tile_s32 = {.name = "s32",
                                      .rows = ROWS,
                                      .columns = COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .element = OPT_INTEGER_WORDS,
                                      .multiply = multiply_strip};
