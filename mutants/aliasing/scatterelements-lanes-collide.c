#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "reduction") == 1 &&
           ref_axis(&k->problem, "axis") == k->x->rank - 1;
}

static double copied(kernel *k, const int64_t *index) {
    return ref_view_at(k->x, index);
}

static void add_row(kernel *k, int64_t *index) {
    const int last = k->x->rank - 1;
    const int64_t width = SLIP(LANES, 1);
    for (int64_t first = 0; first < k->w->shape[last]; first += width) {
        const int64_t count = ref_min(width, k->w->shape[last] - first);
        int64_t places[LANES];
        double sums[LANES];
        for (int64_t lane = 0; lane < count; lane++) {
            index[last] = first + lane;
            sums[lane] = ref_view_at(&k->problem.inputs[2], index);
            places[lane] =
                ((int64_t)ref_view_at(k->w, index) + k->x->shape[last]) % k->x->shape[last];
            index[last] = places[lane];
            sums[lane] += ref_view_at(k->y, index);
        }
        for (int64_t lane = 0; lane < count; lane++) {
            index[last] = places[lane];
            store(k->y, index, sums[lane]);
        }
    }
    index[last] = 0;
}

static void run(kernel *k) {
    ref_box rows = ref_view_box(k->w);
    rows.shape[rows.rank - 1] = 1;
    each_output(k, copied);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&rows, index); more; more = ref_box_next(&rows, index)) {
        add_row(k, index);
    }
}

const mutant this_mutant = {
    "A vector of updates is gathered, added and scattered, so one of two that meet is lost",
    .operators = "ScatterElements", .dtypes = F32, .takes = takes, .run = run};
