/* The kernels of arithmetic, for operators that combine lines of their own. */
#ifndef OPT_OPS_ELEMENTWISE_ARITHMETIC_H
#define OPT_OPS_ELEMENTWISE_ARITHMETIC_H

#include "opt/ops/elementwise/map.h"

extern const opt_operator opt_add, opt_mul, opt_minimum, opt_maximum;

/* results = a `op` b, for one of those operators. `results` may be either operand. */
void opt_combine(const opt_operator *op, opt_domain domain, void *results, const void *a,
                 const void *b, int64_t count);

#endif
