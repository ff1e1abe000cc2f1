/* For quantized types on processors with dot products. */
#include "opt/vector/panel.h"

typedef vs32 tile_vector;
typedef int8x16x4_t tile_columns;

#include "opt/neon/tile_lanes.h"

VEC_INLINE tile_columns load_columns(const int32_t *step) {
    return vld1q_s8_x4((const int8_t *)step);
}

VEC_INLINE vs32 multiply_add(vs32 sums, const tile_columns *columns, int vector, vs32 row,
                             int lane) {
    return BY_LANE(lane, 1, 0, vdotq_laneq_s32, sums, columns->val[vector],
                   vreinterpretq_s8_s32(row));
}

const opt_tile_kernel opt_tile_s8_dot = {.name = "s8_dot",
                                         .rows = ROWS,
                                         .columns = COLUMNS,
                                         .format = OPT_BYTE_CODES,
                                         .element = OPT_CODE_BYTES,
                                         .multiply = multiply_strip};
