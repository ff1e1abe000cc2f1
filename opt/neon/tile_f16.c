/* The f32 tile, for columns of f16 that it widens as it loads them. */
#include "opt/vector/panel.h"

typedef vf32 tile_vector;
typedef vpanel tile_columns;

#define STEP_WORDS (OPT_PANEL_COLUMNS / 2)
#include "opt/neon/tile_lanes.h"

VEC_INLINE tile_columns load_columns(const int32_t *step) {
    const uint16x8x2_t bits = vld1q_u16_x2((const uint16_t *)step);
    const float16x8_t low = vreinterpretq_f16_u16(bits.val[0]);
    const float16x8_t high = vreinterpretq_f16_u16(bits.val[1]);
    return (vpanel){{vcvt_f32_f16(vget_low_f16(low)), vcvt_high_f32_f16(low),
                     vcvt_f32_f16(vget_low_f16(high)), vcvt_high_f32_f16(high)}};
}

VEC_INLINE vf32 multiply_add(vf32 sums, const tile_columns *columns, int vector, vf32 row,
                             int lane) {
    return BY_LANE(lane, 1, 0, vfmaq_laneq_f32, sums, columns->val[vector], row);
}

/* Each tile widens the columns again, so past three of them it pays to do that once. */
const opt_tile_kernel opt_tile_f16 = {.name = "f16",
                                      .rows = ROWS,
                                      .columns = COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .narrow_bits = 16,
                                      .halves_in_order = true,
                                      .most_positions = 3 * ROWS,
                                      .multiply = multiply_strip};
