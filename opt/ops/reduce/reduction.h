/* The loops and the threading of every reduction. A line of outputs has a tally each, and a
 * reducer says how terms join a tally. */
#ifndef OPT_OPS_REDUCE_REDUCTION_H
#define OPT_OPS_REDUCE_REDUCTION_H

#include "opt/core/operator.h"
#include "opt/ops/reduce/fold.h"

typedef union {
    double totals[OPT_MOST_TOTALS];
    struct {
        int32_t keys[OPT_LINE];
        int32_t position_low[OPT_LINE], position_high[OPT_LINE];
    } best;
    struct {
        /* A whole vector may start at any batch of lines. */
        double peaks[OPT_LINE + VEC_MOST_LANES], sums[OPT_LINE + VEC_MOST_LANES];
    } exponentials;
} opt_tallies;

typedef struct opt_reduction opt_reduction;

/* Terms on their way to the tallies. */
typedef struct {
    const opt_reduction *reduction;
    opt_tallies *tallies;
    int64_t first_tally; /* A multiple of OPT_BATCH_LINES. */
    int64_t position;    /* Of the first term, on the axis that the terms run along. */
    opt_terms terms;
} opt_delivery;

typedef struct {
    void (*clear)(const opt_reduction *reduction, opt_tallies *tallies, int64_t count);
    /* Each line holds the next term of every tally. */
    void (*across)(const opt_delivery *next);
    /* Each line holds the next terms of one tally. */
    void (*along)(const opt_delivery *next);
    /* `later` comes from terms that follow those of `tallies`. */
    void (*merge)(const opt_reduction *reduction, opt_tallies *tallies, const opt_tallies *later,
                  int64_t count);
    void (*store)(const opt_reduction *reduction, const opt_tallies *tallies, int64_t count,
                  const opt_row *row);
} opt_reducer;

/* The first member of an operator's state. The operator sets the fields above the gap. */
struct opt_reduction {
    const opt_reducer *reducer;
    opt_domain domain;
    bool reads_codes;    /* The reducer can take 8-bit codes as they lie. */
    bool has_long_lines; /* It takes up to OPT_MOST_TOTALS outputs at once, and not OPT_LINE. */

    opt_tensor output; /* With the input's rank. */
    opt_walk outputs, terms;
    int64_t term_count; /* Of one output. */
    bool across;        /* Vectors hold neighbouring outputs, not the terms of one. */
    bool direct;        /* The reducer gets the input itself, and no converted lines. */
    int slices;         /* Above 1 if the outputs are so few that threads share their terms. */
};

/* Reads keepdims, checks the output's shape, and plans a reduction over a set of axes. */
plumb_status opt_reduction_configure(opt_reduction *self, const opt_setup *setup, unsigned axes);

/* The attributes of the Reduce operators, and the set of axes that they give. */
extern const opt_attribute_rule opt_reduce_attributes[];
plumb_status opt_reduction_axes(const opt_setup *setup, unsigned *axes);

plumb_status opt_reduction_run(const opt_call *call);

#endif
