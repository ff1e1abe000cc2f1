/* ReduceLogSumExp. A tally is its largest term so far, and the sum of exp(term - that). */
#include "opt/core/checks.h"
#include "opt/ops/reduce/reduction.h"
#include "opt/ops/reduce/totals.h"
#include "opt/vector/elementary.h"

/* Terms of -infinity must not meet a centre of -infinity. */
VEC_INLINE vf32 centre_of(const double *peaks) {
    return vf32_at_least(vf32_from_f64(vf64_load(peaks)), vf32_splat(-FLT_MAX));
}

VEC_INLINE vf64 recentred(const double *sums, vf32 from, vf32 to) {
    return vf64_mul(vf64_load(sums), vf64_from_f32(vf32_decay(vf32_sub(to, from))));
}

static void clear(const opt_reduction *reduction, opt_tallies *tallies, int64_t count) {
    (void)reduction;
    opt_totals_fill(tallies->exponentials.peaks, count, -INFINITY);
    opt_totals_fill(tallies->exponentials.sums, count, 0);
}

static void take(const opt_delivery *next) {
    const bool across = next->reduction->across;
    const opt_fold *largest = opt_fold_for(OPT_FOLD_MAX, PLUMB_F32, false);
    const opt_fold *exponentials = opt_fold_for(OPT_FOLD_EXPONENTIALS, PLUMB_F32, false);
    const int64_t count = across ? next->terms.count : next->terms.rows;
    double *peaks = next->tallies->exponentials.peaks + next->first_tally;
    double *sums = next->tallies->exponentials.sums + next->first_tally;
    opt_buffer centres;
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf32_store(centres.reals + i, centre_of(peaks + i));
    }
    (across ? largest->across : largest->along)(peaks, &next->terms);
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        const vf32 centre = centre_of(peaks + i);
        vf64_store(sums + i, recentred(sums + i, vf32_load(centres.reals + i), centre));
        vf32_store(centres.reals + i, centre);
    }
    opt_terms terms = next->terms;
    terms.centres = centres.reals;
    (across ? exponentials->across : exponentials->along)(sums, &terms);
}

static void merge(const opt_reduction *reduction, opt_tallies *tallies, const opt_tallies *later,
                  int64_t count) {
    (void)reduction;
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        double *peaks = tallies->exponentials.peaks + i;
        double *sums = tallies->exponentials.sums + i;
        const double *later_peaks = later->exponentials.peaks + i;
        const vf32 before = centre_of(peaks);
        vf64_store(peaks, vf64_from_f32(vf32_larger(vf32_from_f64(vf64_load(peaks)),
                                                    vf32_from_f64(vf64_load(later_peaks)))));
        vf64_store(sums, vf64_add(recentred(sums, before, centre_of(peaks)),
                                  recentred(later->exponentials.sums + i, centre_of(later_peaks),
                                            centre_of(peaks))));
    }
}

static void store(const opt_reduction *reduction, const opt_tallies *tallies, int64_t count,
                  const opt_row *row) {
    (void)reduction;
    opt_buffer results;
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        const vf32 peak = vf32_from_f64(vf64_load(tallies->exponentials.peaks + i));
        const vf32 rest = vf32_log(vf32_from_f64(vf64_load(tallies->exponentials.sums + i)));
        vf32_store(results.reals + i, vf32_select(vf32_less(vf32_abs(peak), vf32_splat(INFINITY)),
                                                  vf32_add(peak, rest), peak));
    }
    opt_row_store(row, count, results.reals);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    static const opt_reducer reducer = {clear, take, take, merge, store};
    opt_reduction *self = state;
    unsigned axes = 0;
    OPT_TRY(opt_expect_like_types(setup, OPT_REAL_TYPES));
    OPT_TRY(opt_reduction_axes(setup, &axes));
    self->reducer = &reducer;
    self->domain = OPT_REALS;
    return opt_reduction_configure(self, setup, axes);
}

const opt_operator opt_reduce_log_sum_exp = {
    .name = "ReduceLogSumExp",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = opt_reduce_attributes,
    .state_size = sizeof(opt_reduction),
    .configure = configure,
    .run = opt_reduction_run,
};
