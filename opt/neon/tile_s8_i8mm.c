/* For codes on processors with 8-bit matrix instructions. */
#include "opt/vector/vector.h"

typedef vs32 tile_vector;

#include "opt/neon/tile_matrices.h"

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 rows, vs32 columns) {
    return vmmlaq_s32(sums, vreinterpretq_s8_s32(rows), vreinterpretq_s8_s32(columns));
}

const opt_tile_kernel opt_tile_s8_i8mm = {.name = "s8_i8mm",
                                          .rows = ROWS,
                                          .columns = COLUMNS,
                                          .format = OPT_BYTE_CODES,
                                          .element = OPT_CODE_BYTES,
                                          .arrange = pair_steps,
                                          .multiply = multiply_strip};
