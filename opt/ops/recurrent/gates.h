/* The activations of a recurrent operator's gates. */
#ifndef OPT_OPS_RECURRENT_GATES_H
#define OPT_OPS_RECURRENT_GATES_H

#include "opt/core/operator.h"
#include "opt/vector/vector.h"

typedef struct opt_gate opt_gate;

struct opt_gate {
    vf32 (*curve)(const opt_gate *gate, vf32 x);
    float alpha, beta;
    float clip; /* Infinite if there is none. */
};

/* Reads `clip`, `activations` and their constants, for `count` gates. `defaults` is the list that
 * one direction has, and it repeats. */
plumb_status opt_gates_configure(opt_gate *gates, int count, const char *defaults,
                                 const opt_setup *setup);

VEC_INLINE vf32 opt_gate_apply(const opt_gate *gate, vf32 x) {
    return gate->curve(gate, vf32_limit(x, vf32_splat(-gate->clip), vf32_splat(gate->clip)));
}

#endif
