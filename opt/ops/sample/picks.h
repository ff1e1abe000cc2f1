/* Picks the elements of a line out of a short run of lanes, by permuting whole vectors. */
#ifndef OPT_OPS_SAMPLE_PICKS_H
#define OPT_OPS_SAMPLE_PICKS_H

#include "opt/core/line.h"

enum { OPT_LONGEST_PICKED = 2 * OPT_LINE };

/* With room for the last vector to read two whole ones. */
typedef struct {
    _Alignas(VEC_ALIGNMENT) float lanes[OPT_LONGEST_PICKED + 2 * VEC_MOST_LANES];
} opt_picked_run;

typedef struct {
    int32_t starts[OPT_LINE / 4]; /* In the run, of the two vectors that each one picks from. */
    opt_buffer lanes;             /* Within those. */
} opt_picks;

/* The run starts at the byte offset `origin`, and has that stride. False if the offsets of some
 * vector lie too far apart, or before the first of them. */
bool opt_picks_plan(opt_picks *self, const int64_t *offsets, int64_t count, int64_t origin,
                    int64_t stride);

VEC_INLINE vs32 opt_pick(const opt_picks *self, const opt_picked_run *run, int64_t first) {
    const int32_t *from = (const int32_t *)run->lanes + self->starts[first / VEC_LANES];
    const vs32 lanes = vs32_load(self->lanes.integers + first);
    const vs32 within = vs32_and(lanes, vs32_splat((int32_t)VEC_LANES - 1));
    return vs32_select(vs32_equal(lanes, within), vs32_permute(vs32_load(from), within),
                       vs32_permute(vs32_load(from + VEC_LANES), within));
}

#endif
