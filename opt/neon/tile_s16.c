/* For quantized types on processors without dot products. */
#include "opt/vector.h"

typedef vs32 tile_vector;
/* For each half of the columns, the first depths and the second. */
typedef struct {
    int16x8_t first[2], second[2];
} tile_columns;

#include "opt/neon/tile_lanes.h"

VEC_INLINE tile_columns load_columns(const int32_t *step) {
    const int16x8x2_t left = vld2q_s16((const int16_t *)step);
    const int16x8x2_t right = vld2q_s16((const int16_t *)(step + OPT_PANEL_COLUMNS / 2));
    return (tile_columns){{left.val[0], right.val[0]}, {left.val[1], right.val[1]}};
}

VEC_INLINE vs32 multiply_add(vs32 sums, const tile_columns *columns, int vector, vs32 row,
                             int lane) {
    const int16x8_t first = columns->first[vector / 2];
    const int16x8_t second = columns->second[vector / 2];
    const int16x8_t codes = vreinterpretq_s16_s32(row);
    if (vector % 2) {
        sums = BY_LANE(lane, 2, 0, vmlal_high_laneq_s16, sums, first, codes);
        return BY_LANE(lane, 2, 1, vmlal_high_laneq_s16, sums, second, codes);
    }
    sums = BY_LANE(lane, 2, 0, vmlal_laneq_s16, sums, vget_low_s16(first), codes);
    return BY_LANE(lane, 2, 1, vmlal_laneq_s16, sums, vget_low_s16(second), codes);
}

const opt_tile_kernel opt_tile_s16 = {ROWS, COLUMNS, OPT_WIDE_CODES, false, multiply_strip};
