/* Element-wise operators that follow one another on a line of reals, while it is in the cache. */
#ifndef OPT_OPS_ELEMENTWISE_CHAIN_H
#define OPT_OPS_ELEMENTWISE_CHAIN_H

#include "opt/ops/elementwise/map.h"

typedef struct {
    const opt_map *map;
    int input_count;
    int shift; /* From the position of an operand in the map to that in the call's chain_inputs. */
} opt_link;

struct opt_chain {
    int count;
    opt_link links[1 + PLUMB_MAX_STEPS];
};

/* Lists the `leaders`, the chain's first operand and then its others, for the rules of a walk. */
plumb_status opt_chain_rules(const opt_chain *self, const opt_tensor *leaders, int leader_count,
                             const opt_setup *setup, opt_walk_rules *rules);

/* Computes a line of up to OPT_LINE results from the chain's first operand, which is input 0. */
void opt_chain_load(const opt_chain *self, const opt_call *call, const opt_line *line, int axis,
                    float *results);

/* A chain and the tensor that takes its results. */
typedef struct {
    const opt_chain *chain;
    const opt_tensor *target;
    opt_walk walk;
} opt_chain_walk;

plumb_status opt_chain_plan_pass(opt_chain_walk *self, const opt_chain *chain,
                                 const opt_tensor *target, const opt_box *region,
                                 const opt_setup *setup);

plumb_status opt_chain_run(const opt_chain_walk *self, const opt_call *call);

/* For a chain whose first operand is dense, and arrives through a sink. */
plumb_status opt_chain_plan_sink(opt_chain_walk *self, const opt_chain *chain,
                                 const opt_tensor *target, const opt_setup *setup);

typedef struct {
    opt_sink sink;
    const opt_chain_walk *plan;
    const opt_call *call;
} opt_chain_sink;

opt_chain_sink opt_chain_sink_for(const opt_chain_walk *plan, const opt_call *call);

#endif
