/* A reduction that folds, for the pools whose window is the whole input. */
#ifndef OPT_OPS_REDUCE_REDUCE_H
#define OPT_OPS_REDUCE_REDUCE_H

#include "opt/ops/reduce/reduction.h"

typedef struct {
    opt_fold_kind kind;
    bool averages, takes_root, takes_logarithm;
} opt_formula;

/* A state for opt_reduction_run. */
typedef struct {
    opt_reduction reduction;
    opt_formula formula;
    const opt_fold *fold;
    double unit;
} opt_reduce;

plumb_status opt_reduce_configure(opt_reduce *self, const opt_setup *setup, opt_formula formula,
                                  unsigned axes);

#endif
