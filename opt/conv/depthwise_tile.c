#include "opt/conv/depthwise_tile.h"

#include "opt/vector.h"

enum { TILE_VECTORS = 4, TILE_LANES = TILE_VECTORS * VEC_LANES };

/* `vectors` vectors from `first` on, of `lanes` lanes each. */
VEC_INLINE void sum_tile(const opt_depthwise_run *run, int64_t first, int vectors, int64_t lanes) {
    vf32 sums[TILE_VECTORS] = {0};
    for (const opt_depthwise_tap *tap = run->taps; tap < run->taps + run->tap_count; tap++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            const int64_t i = first + v * VEC_LANES;
            const vf32 weights = run->weights_vary ? vf32_load_part(tap->weights + i, lanes)
                                                   : vf32_splat(*tap->weights);
            sums[v] = vf32_fma(vf32_load_part(tap->inputs + i, lanes), weights, sums[v]);
        }
    }
    VEC_UNROLL
    for (int64_t v = 0; v < vectors; v++) {
        vf32_store_part(run->sums + first + v * VEC_LANES, sums[v], lanes);
    }
}

/* `weights_vary` repeats the run's as a constant, which takes the choice out of the loops. */
VEC_INLINE void sum_run(opt_depthwise_run run, bool weights_vary) {
    run.weights_vary = weights_vary;
    int64_t first = 0;
    for (; first + TILE_LANES <= run.count; first += TILE_LANES) {
        sum_tile(&run, first, TILE_VECTORS, VEC_LANES);
    }
    for (; first + VEC_LANES <= run.count; first += VEC_LANES) {
        sum_tile(&run, first, 1, VEC_LANES);
    }
    if (first < run.count) {
        sum_tile(&run, first, 1, run.count - first);
    }
}

void opt_depthwise_sum(const opt_depthwise_run *run) {
    if (run->weights_vary) {
        sum_run(*run, true);
    } else {
        sum_run(*run, false);
    }
}
