/* For bf16 by bf16 on processors with BFMMLA, which rounds its sums to odd and flushes denormals.
 * entry.c declares that. */
#include "opt/vector/vector.h"

typedef vf32 tile_vector;

#include "opt/neon/tile_matrices.h"

VEC_INLINE vf32 multiply_add(vf32 sums, vs32 rows, vs32 columns) {
    return vbfmmlaq_f32(sums, vreinterpretq_bf16_s32(rows), vreinterpretq_bf16_s32(columns));
}

const opt_tile_kernel opt_tile_bf16 = {.name = "bf16",
                                       .rows = ROWS,
                                       .columns = COLUMNS,
                                       .format = OPT_HALF_WORDS,
                                       .element = OPT_OWN_BITS,
                                       .arrange = pair_steps,
                                       .multiply = multiply_strip};
