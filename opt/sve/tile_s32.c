/* For s32. Products and sums wrap. */
#define TILE_VECTOR vs32
typedef int tile_word;

#include "opt/sve/tile_broadcast.h"

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 row, vs32 columns) {
    return svmla_x(vmask_all(), sums, row, columns);
}

const opt_tile_kernel opt_tile_s32 = {.name = "s32",
                                      .rows = ROWS,
                                      .columns = OPT_PANEL_COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .element = OPT_INTEGER_WORDS,
                                      .multiply = multiply_strip};
