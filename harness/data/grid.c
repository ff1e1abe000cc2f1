#include "harness/data/grid.h"

#include <math.h>

#include "harness/base/hash.h"

/* Groups differ in their scales, so that a kernel which takes the wrong one shows. */
#define SCALE_OCTAVES 3
/* In steps. Rounding to nearest errs by so much, and any other rounding by almost a whole step. */
#define NUDGE 0x1p-6

input_grid input_grid_of(const ref_problem *problem, ref_input_quantization how, bool nudged) {
    if (!how.field) {
        return (input_grid){0};
    }
    const ref_view *x = &problem->inputs[0];
    const ref_format *codes = ref_format_of(how.dtype);
    const ref_box group = ref_input_group(problem, how, x, ref_summed_axis(problem));
    input_grid grid = {(int64_t)(codes->highest - codes->lowest), how.asymmetric, nudged,
                       .whole = ref_view_box(x)};
    memcpy(grid.group, group.shape, sizeof grid.group);
    return grid;
}

static double between(int64_t low, int64_t high, double value) {
    return fmin(fmax(value, (double)low), (double)high);
}

double step_on_grid(const input_grid *grid, uint64_t key, int64_t index, int64_t drawn) {
    const double nudge = !grid->nudged ? 0 : hash_at(key + 1, index) & 1 ? NUDGE : -NUDGE;
    uint64_t state = ~key;
    int64_t place = 0;
    int64_t size = 1;
    for (int axis = grid->whole.rank - 1; axis >= 0; axis--) {
        const int64_t extent = grid->whole.shape[axis];
        const int64_t within = index % extent % grid->group[axis];
        const int64_t start = index % extent - within;
        state = hash_at(state, start);
        place += within * size;
        size *= ref_min(grid->group[axis], extent - start);
        index /= extent;
    }
    const double factor = 1 << hash_draw(&state, 0, SCALE_OCTAVES - 1);
    const int64_t first_end = hash_draw(&state, 0, size - 1);
    const int64_t half = grid->levels / 2;
    if (!grid->asymmetric) {
        const int64_t end = hash_draw(&state, 0, 1) ? half : -half;
        return factor *
               (place == first_end ? (double)end : between(-half, half, (double)drawn + nudge));
    }
    /* A group of one has 0 as its other end. */
    const int64_t low = size > 1 ? -hash_draw(&state, half / 2 + 1, half + half / 2) : 0;
    const int64_t high = low + grid->levels;
    const int64_t second_end = (first_end + hash_draw(&state, 1, ref_max(size - 1, 1))) % size;
    return factor * (place == first_end    ? (double)high
                     : place == second_end ? (double)low
                                           : between(low, high, (double)drawn + nudge));
}
