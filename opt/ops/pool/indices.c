/* The path of a MaxPool that also says where each maximum lies. Each tap gives a line of terms. */
#include "opt/ops/pool/pool.h"
#include "opt/vector/long.h"

#include <math.h>

/* The best term so far of each output in a line, and the two words of its tap's share of the index.
 */
typedef struct {
    opt_buffer values, low, high;
} leaders;

typedef struct {
    const float *terms;
    int64_t first_output, share;
} challengers;

/* A NaN beats every number. The taps come last to first, so that the first of equals stays. */
VEC_INLINE void challenge(int64_t first, int64_t lanes, challengers tap, leaders *best) {
    const int64_t at = tap.first_output + first;
    const vf32 terms = vf32_load_part(tap.terms + first, lanes);
    const vf32 values = vf32_load_part(best->values.reals + at, lanes);
    const vmask wins = vmask_or(vf32_less_equal(values, terms), vf32_is_nan(terms));
    const vs32 low = vs32_load_part(best->low.integers + at, lanes);
    const vs32 high = vs32_load_part(best->high.integers + at, lanes);
    vf32_store_part(best->values.reals + at, vf32_select(wins, terms, values), lanes);
    vs32_store_part(best->low.integers + at, vs32_select(wins, vs32_splat((int32_t)tap.share), low),
                    lanes);
    vs32_store_part(best->high.integers + at,
                    vs32_select(wins, vs32_splat((int32_t)(tap.share >> 32)), high), lanes);
}

/* What the input's coordinates add to an index. In the padding that can wrap, but the sum for an
 * element comes right. */
static uint64_t weigh(const opt_pool *self, const int64_t *coordinates) {
    uint64_t index = 0;
    for (int axis = 0; axis < OPT_VOLUME_RANK; axis++) {
        index += (uint64_t)coordinates[axis] * (uint64_t)self->index_steps[axis];
    }
    return index;
}

static void take_tap(const opt_call *call, const opt_line *line, const int64_t *tap,
                     leaders *best) {
    const opt_pool *self = call->state;
    opt_row row;
    const opt_range inside = opt_pool_tap_row(self, call->inputs[0], line, tap, &row);
    const int64_t count = opt_range_length(inside);
    if (count == 0) {
        return;
    }
    int64_t reach[OPT_VOLUME_RANK] = {0};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        reach[OPT_DEPTH + i] = tap[i] * self->sliding.axes[i].dilation;
    }
    opt_buffer buffer;
    const challengers next = {opt_line_load(OPT_REALS, &row, count, &buffer), inside.begin,
                              (int64_t)weigh(self, reach)};
    OPT_EACH_VECTOR(count, challenge, next, best);
}

static void take_window(const opt_call *call, const opt_line *line, leaders *best) {
    const opt_box taps = opt_pool_line_taps(call->state, line);
    int64_t forward[OPT_SPATIAL_AXES] = {taps.axes[0].begin, taps.axes[1].begin,
                                         taps.axes[2].begin};
    for (bool more = !opt_box_is_empty(&taps); more; more = opt_box_next(&taps, forward)) {
        int64_t tap[OPT_SPATIAL_AXES];
        for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
            tap[i] = taps.axes[i].begin + taps.axes[i].end - 1 - forward[i];
        }
        take_tap(call, line, tap, best);
    }
}

/* Adds the share of each output's first tap, which grows evenly along the line. */
static void store_indices(const opt_call *call, const opt_line *line, const leaders *best) {
    const opt_pool *self = call->state;
    const int axis = self->walk.axis;
    int64_t corner[OPT_VOLUME_RANK] = {line->index[OPT_BATCH], line->index[OPT_CHANNEL]};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        corner[OPT_DEPTH + i] =
            opt_sliding_input(&self->sliding.axes[i], line->index[OPT_DEPTH + i], 0);
    }
    const int64_t stride = axis >= OPT_DEPTH ? self->sliding.axes[axis - OPT_DEPTH].stride : 1;
    const uint64_t step = (uint64_t)stride * (uint64_t)self->index_steps[axis];
    int64_t indices[OPT_LINE];
    const vs64 steps = vs64_splat((int64_t)step);
    vs64 corners =
        vs64_add(vs64_splat((int64_t)weigh(self, corner)), vs64_mul(vs64_lane_numbers(), steps));
    const vs64 advance = vs64_mul(vs64_splat(VEC_LONG_LANES), steps);
    for (int64_t i = 0; i < line->count; i += VEC_LANES) {
        VEC_ARRAY(vs32, shares, 2);
        vs32_interleave(vs32_load(best->low.integers + i), vs32_load(best->high.integers + i),
                        shares);
        VEC_UNROLL
        for (int64_t half = 0; half < 2; half++, corners = vs64_add(corners, advance)) {
            vs64_store(indices + i + half * VEC_LONG_LANES,
                       vs64_add(vs64_from_bits(VEC_AT(shares, half)), corners));
        }
    }
    const opt_row row = opt_row_at(&self->indices, call->outputs[1], line->index, axis);
    opt_line_store(OPT_LONGS, &row, line->count, indices);
}

void opt_pool_with_indices(const opt_call *call, opt_share share) {
    const opt_pool *self = call->state;
    leaders best;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        opt_buffer_fill(&best.values, line.count, vf32_bits(vf32_splat(-INFINITY)));
        opt_buffer_fill(&best.low, line.count, vs32_zero());
        opt_buffer_fill(&best.high, line.count, vs32_zero());
        take_window(call, &line, &best);
        const opt_row row = opt_row_at(&self->output, call->output, line.index, self->walk.axis);
        opt_row_store(&row, line.count, best.values.reals);
        store_indices(call, &line, &best);
    }
}
