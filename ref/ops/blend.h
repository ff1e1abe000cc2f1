/* Weighted sums of neighbouring elements, for the operators that sample between them. */
#ifndef REF_OPS_BLEND_H
#define REF_OPS_BLEND_H

#include "ref/operator.h"

/* The infinities and NaNs among the elements of a weighted sum. */
typedef struct {
    bool any;
    bool may_rise, may_fall; /* An infinity of that sign may have some weight. */
    double weighed;          /* The sum of those that surely have some, or 0. */
    double left_out;         /* For the caller: their weights. */
} ref_specials;

static inline void ref_note_special(ref_specials *found, double element, bool surely_weighs,
                                    bool may_weigh) {
    found->any = true;
    found->weighed += surely_weighs ? element : 0;
    found->may_rise |= !surely_weighs && may_weigh && element > 0;
    found->may_fall |= !surely_weighs && may_weigh && element < 0;
}

/* What they add to the sum: 0, an infinity or NaN. */
double ref_special_term(const ref_context *ctx, const ref_specials *found);

/* One element along an axis, its weight, and how far off a right kernel's weight may be. */
typedef struct {
    int64_t index;
    double weight, error;
} ref_tap;

typedef struct {
    const ref_tap *taps;
    int64_t count;
} ref_taps;

/* Joins the taps that a border has put on one element, as a kernel may. Returns how many are left.
 */
int64_t ref_join_taps(ref_tap *taps, int64_t count);

/* The sum over the taps of all axes of x, each element times the product of its weights. */
ref_result ref_blend(const ref_context *ctx, const ref_view *x, const ref_taps *axes);

/* How weight falls with distance: linearly within 1, or as Keys's cubic within 2. */
typedef struct {
    bool cubic;
    double a; /* The cubic's slope at 1. */
} ref_filter;

static inline double ref_filter_reach(ref_filter filter) {
    return filter.cubic ? 2 : 1;
}

/* The weight at a distance, with the error of that distance and of a kernel's own polynomial. */
ref_tap ref_filter_tap(const ref_context *ctx, ref_filter filter, int64_t index,
                       ref_result distance);

#endif
