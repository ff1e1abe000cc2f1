/* What tells one bug from another, as seen from outside: the operator, the way of failing, and the
 * features that the failure needs. Those are the ones left once it is shrunk. */
#ifndef HARNESS_SEARCH_CAUSE_H
#define HARNESS_SEARCH_CAUSE_H

#include "harness/shrink/shrinker.h"

/* A bit for each attribute, optional input, and kind of setting that is not the default. */
typedef uint64_t feature_set;

typedef struct {
    const ref_operator *op;
    failure_reason reason;
    feature_set needs;
    bool repeats; /* In a fresh worker. If not, what it needs is unknown. */
} failure_cause;

feature_set features_of(const problem_spec *problem, const variant_spec *variant);

/* Before it has been shrunk, a failure seems to need all that it has. */
failure_cause cause_of(const shrinker *shrunk);

static inline bool has_features(feature_set all, feature_set some) {
    return (all & some) == some;
}

static inline bool is_same_cause(const failure_cause *a, const failure_cause *b) {
    return a->op == b->op && a->reason == b->reason && a->needs == b->needs &&
           a->repeats == b->repeats;
}

/* Such as "strides, nhwc", or "". To be freed. */
char *describe_needs(const failure_cause *cause);

/* How the name of each case that has this cause begins. Users' lists hold these. To be freed. */
char *cause_name(const failure_cause *cause);

#endif
