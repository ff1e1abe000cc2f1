/* The common windows of f32 have loops of their own, with each tap's line in a register. */
#include "opt/ops/pool/window.h"

#define MOST_TAPS 9

/* Always a constant. */
typedef struct {
    opt_fold_kind kind;
    int64_t spacing, taps;
} shape;

typedef struct {
    float *results;
    const float *taps[MOST_TAPS];
    const float *factors;
    float factor;
} lines;

VEC_INLINE vf32 load(shape of, const float *line, int64_t first) {
    const float *from = line + first * of.spacing;
    return of.spacing == 1 ? vf32_load(from)
                           : vf32_evens(vf32_load(from), vf32_load(from + VEC_LANES));
}

/* Two taps at a time, which a maximum can test for NaN at once. */
VEC_INLINE void fold_vector(shape of, const lines *at, int64_t first) {
    const bool sums = of.kind == OPT_FOLD_SUM;
    vf32 total = load(of, at->taps[0], first);
    VEC_UNROLL
    for (int64_t tap = 1; tap + 1 < of.taps; tap += 2) {
        const vf32 one = load(of, at->taps[tap], first);
        const vf32 other = load(of, at->taps[tap + 1], first);
        total = sums ? vf32_add(vf32_add(total, one), other) : vf32_largest(total, one, other);
    }
    if (of.taps % 2 == 0) {
        const vf32 last = load(of, at->taps[of.taps - 1], first);
        total = sums ? vf32_add(total, last) : vf32_larger(total, last);
    }
    if (sums) {
        total =
            vf32_mul(total, at->factors ? vf32_load(at->factors + first) : vf32_splat(at->factor));
    }
    vf32_store(at->results + first, total);
}

/* The last vector of a line steps back over the one before, and so is whole. */
VEC_INLINE void fold_rows(shape of, const opt_window *window, const float *factors) {
    const int64_t last = window->count - VEC_LANES;
    lines at = {.factors = factors, .factor = window->factor};
    for (int64_t row = 0; row < window->rows; row++) {
        const char *start = opt_sheet_line(window->terms.sheet, row);
        at.results = opt_sheet_line(window->results.sheet, row);
#pragma GCC unroll 16
        for (int64_t tap = 0; tap < of.taps; tap++) {
            at.taps[tap] = (const float *)(start + window->offsets[tap]);
        }
        for (int64_t first = 0; first < last; first += VEC_LANES) {
            fold_vector(of, &at, first);
        }
        fold_vector(of, &at, last);
    }
}

/* Each row is a spacing and a count of taps. */
#define EACH_SHAPE(X) X(1, 2) X(1, 3) X(1, 4) X(1, 6) X(1, 9) X(2, 2) X(2, 3)

#define DEFINE_KERNELS(spacing, taps)                                                              \
    static void max_##spacing##_##taps(const opt_window *window) {                                 \
        fold_rows((shape){OPT_FOLD_MAX, spacing, taps}, window, NULL);                             \
    }                                                                                              \
    static void sum_##spacing##_##taps(const opt_window *window) {                                 \
        if (window->factors) {                                                                     \
            fold_rows((shape){OPT_FOLD_SUM, spacing, taps}, window, window->factors);              \
        } else {                                                                                   \
            fold_rows((shape){OPT_FOLD_SUM, spacing, taps}, window, NULL);                         \
        }                                                                                          \
    }
EACH_SHAPE(DEFINE_KERNELS)

#define TABLE_ROW(spacing, taps) [spacing][taps] = {max_##spacing##_##taps, sum_##spacing##_##taps},

opt_window_kernel *opt_window_of_few_taps(const opt_window *window) {
    static opt_window_kernel *const kernels[][MOST_TAPS + 1][2] = {EACH_SHAPE(TABLE_ROW)};
    const bool fits = window->terms.dtype == PLUMB_F32 && window->results.dtype == PLUMB_F32 &&
                      window->count >= VEC_LANES && window->spacing <= 2 &&
                      window->taps <= MOST_TAPS;
    return fits ? kernels[window->spacing][window->taps][window->kind == OPT_FOLD_SUM] : NULL;
}
