#include "ref/ops/blend.h"

#include "ref/ops/propagate.h"

/* a + (b - a) * w errs by a share of both elements, whatever their weights. */
#define LINEAR_ROUNDINGS 3
/* In Horner's form the terms reach 8 |a|, and what follows doubles their errors twice. */
#define CUBIC_ROUNDINGS 48
/* Taps on one element lie no further apart. */
#define REFLECTED_TAPS 6

/* Any of them gives NaN under a weight of 0, and an infinity does so in a + (b - a) * w too. */
double ref_special_term(const ref_context *ctx, const ref_specials *found) {
    if (found->any && ref_chooses(ctx, REF_ADDS_ZEROS)) {
        return NAN;
    }
    return found->weighed + (found->may_rise && ref_chooses(ctx, REF_OVERFLOWS_UP) ? INFINITY : 0) -
           (found->may_fall && ref_chooses(ctx, REF_OVERFLOWS_DOWN) ? INFINITY : 0);
}

int64_t ref_join_taps(ref_tap *taps, int64_t count) {
    int64_t kept = 0;
    for (int64_t i = 0; i < count; i++) {
        int64_t same = ref_max(kept - REFLECTED_TAPS, 0);
        while (same < kept && taps[same].index != taps[i].index) {
            same++;
        }
        if (same == kept) {
            taps[kept++] = taps[i];
        } else {
            taps[same].weight += taps[i].weight;
            taps[same].error += taps[i].error;
        }
    }
    return kept;
}

ref_result ref_blend(const ref_context *ctx, const ref_view *x, const ref_taps *axes) {
    ref_box taps = {.rank = x->rank};
    for (int axis = 0; axis < x->rank; axis++) {
        taps.shape[axis] = axes[axis].count;
    }
    ref_sum sum = {.count = (int64_t)2 * x->rank};
    ref_specials found = {0};
    double weight_error = 0;
    int64_t tap[PLUMB_MAX_RANK];
    int64_t index[PLUMB_MAX_RANK] = {0};
    for (bool more = ref_box_first(&taps, tap); more; more = ref_box_next(&taps, tap)) {
        double weight = 1;
        double most = 1;
        for (int axis = 0; axis < x->rank; axis++) {
            const ref_tap *one = &axes[axis].taps[tap[axis]];
            index[axis] = one->index;
            weight *= one->weight;
            most *= fabs(one->weight) + one->error;
        }
        const double element = ref_read_at(ctx, x, index);
        const double error = most - fabs(weight);
        if (isfinite(element)) {
            ref_sum_add(&sum, weight * element);
            weight_error += error * fabs(element);
        } else if (fabs(weight) > error) {
            ref_note_special(&found, weight * element, true, true);
        } else {
            ref_note_special(&found, element, false, true);
            ref_note_special(&found, -element, false, true);
        }
    }
    const double special = ref_special_term(ctx, &found);
    if (special != 0 || ref_box_count(&taps) == 0) {
        return ref_exact(special);
    }
    const ref_result total = ref_sum_result(ctx, &sum, 0);
    const ref_result steps = ref_with_roundings(ctx, ref_exact(sum.magnitude), 2 * x->rank);
    return ref_within(total.value, total.bound + steps.bound + weight_error);
}

ref_tap ref_filter_tap(const ref_context *ctx, ref_filter filter, int64_t index,
                       ref_result distance) {
    const double d = fabs(distance.value);
    const double a = filter.a;
    if (!filter.cubic) {
        return (ref_tap){index, fmax(1 - d, 0),
                         distance.bound + LINEAR_ROUNDINGS * ctx->steps.unit};
    }
    const double weight = d <= 1  ? ((a + 2) * d - (a + 3)) * d * d + 1
                          : d < 2 ? a * (((d - 5) * d + 8) * d - 4)
                                  : 0;
    const double steepest = 1.5 + fabs(a);
    return (ref_tap){index, weight,
                     steepest * distance.bound +
                         CUBIC_ROUNDINGS * fmax(fabs(a), 0.5) * ctx->steps.unit};
}
