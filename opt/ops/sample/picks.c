#include "opt/ops/sample/picks.h"

bool opt_picks_plan(opt_picks *self, const int64_t *offsets, int64_t count, int64_t origin,
                    int64_t stride) {
    opt_buffer_fill(&self->lanes, count, vs32_zero());
    for (int64_t i = 0; i < count; i++) {
        const int64_t start = (offsets[i - i % VEC_LANES] - origin) / stride;
        const int64_t place = (offsets[i] - origin) / stride;
        if (start < 0 || place < start || (place - start) / 2 >= VEC_LANES ||
            place >= OPT_LONGEST_PICKED) {
            return false;
        }
        self->starts[i / VEC_LANES] = (int32_t)start;
        self->lanes.integers[i] = (int32_t)(place - start);
    }
    return true;
}
