/* A normalisation first measures each group of elements that differ only on a run of axes, then
 * scales every element by what its group measured. */
#ifndef REF_OPS_GROUPS_H
#define REF_OPS_GROUPS_H

#include "ref/ops/running_sum.h"

typedef struct {
    ref_running_sum terms; /* Of the current pass. */
    bool shuffled;         /* As its elements are. */
    ref_result centre, divisor;
    ref_result tight_divisor; /* See ref/ops/variance.h. */
    double worst_input;       /* The largest bound among its elements. */
    unsigned choices_met;     /* For the memo to keep with the first group. */
} ref_group;

void ref_group_add(const ref_context *ctx, ref_group *group, ref_result term);
ref_result ref_group_total(const ref_context *ctx, const ref_group *group);

/* One look at every element of a group. The sum starts at 0, and `centre` at -infinity. */
typedef struct {
    void (*take)(const ref_context *ctx, ref_group *group, ref_result x);
    /* May be NULL. */
    void (*conclude)(const ref_context *ctx, ref_group *group, const ref_problem *problem);
} ref_pass;

#define REF_MAX_PASSES 2

/* The groups of the first input that a block meets. */
typedef struct {
    ref_box source;                /* All their elements. */
    int64_t channels;              /* As in the span. */
    int64_t steps[PLUMB_MAX_RANK]; /* How far a step on each axis moves among the groups. */
    int64_t count;
    ref_group *groups; /* For the caller to free. NULL if there was no memory. */
} ref_groups;

/* A group spans the axes from `first` to `last`. */
typedef struct {
    int first, last;
    int64_t channels; /* If not 0, it also spans a run of so many on axis 1. */
} ref_span;

int64_t ref_span_count(const ref_view *view, ref_span span);

/* `passes` has REF_MAX_PASSES entries, of which an unused one is zeroed. */
ref_groups ref_groups_measure(const ref_context *ctx, const ref_problem *problem,
                              const ref_box *block, ref_span span, const ref_pass *passes);

ref_group *ref_group_at(const ref_groups *groups, const int64_t *index);

#endif
