/* A line of totals, from their start to the elements that they become. */
#ifndef OPT_OPS_REDUCE_TOTALS_H
#define OPT_OPS_REDUCE_TOTALS_H

#include "opt/ops/reduce/fold.h"

/* Fills whole vectors. */
void opt_totals_fill(double *totals, int64_t count, double value);

/* How totals become elements: (total * unit / divisor) ^ (1 / root), or its logarithm. */
typedef struct {
    double unit;
    const double *divisors; /* One for each total, or NULL. */
    int64_t root;
    bool takes_logarithm;
} opt_finish;

double opt_fold_unit(const opt_fold *fold, const opt_tensor *input);

void opt_totals_store(const double *totals, int64_t count, opt_finish finish, const opt_row *row);

#endif
