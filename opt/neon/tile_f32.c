#include "opt/vector/panel.h"

typedef vf32 tile_vector;
typedef vpanel tile_columns;

#include "opt/neon/tile_lanes.h"

VEC_INLINE tile_columns load_columns(const int32_t *step) {
    return vpanel_load(step);
}

VEC_INLINE vf32 multiply_add(vf32 sums, const tile_columns *columns, int vector, vf32 row,
                             int lane) {
    return BY_LANE(lane, 1, 0, vfmaq_laneq_f32, sums, columns->val[vector], row);
}

const opt_tile_kernel opt_tile_f32 = {.name = "f32",
                                      .rows = ROWS,
                                      .columns = COLUMNS,
                                      .format = OPT_WHOLE_WORDS,
                                      .multiply = multiply_strip};
