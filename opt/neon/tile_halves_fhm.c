/* For f16 by f16 on processors with FMLAL, which adds each exact product to an f32 sum. */
#include "opt/vector/panel.h"

typedef vf32 tile_vector;
typedef float16x8x4_t tile_columns;

#include "opt/neon/tile_lanes.h"

/* The first two vectors hold one depth, and the others the next. */
VEC_INLINE tile_columns load_columns(const int32_t *step) {
    return vld1q_f16_x4((const float16_t *)step);
}

VEC_INLINE vf32 multiply_add(vf32 sums, const tile_columns *columns, int vector, vf32 row,
                             int lane) {
    const float16x8_t halves = vreinterpretq_f16_f32(row);
    const float16x8_t first = columns->val[vector / 2];
    const float16x8_t second = columns->val[2 + vector / 2];
    if (vector % 2 == 0) {
        sums = BY_LANE(lane, 2, 0, vfmlalq_laneq_low_f16, sums, first, halves);
        return BY_LANE(lane, 2, 1, vfmlalq_laneq_low_f16, sums, second, halves);
    }
    sums = BY_LANE(lane, 2, 0, vfmlalq_laneq_high_f16, sums, first, halves);
    return BY_LANE(lane, 2, 1, vfmlalq_laneq_high_f16, sums, second, halves);
}

const opt_tile_kernel opt_tile_f16_fhm = {.name = "f16_fhm",
                                          .rows = ROWS,
                                          .columns = COLUMNS,
                                          .format = OPT_HALF_WORDS,
                                          .element = OPT_OWN_BITS,
                                          .halves_in_order = true,
                                          .multiply = multiply_strip};
