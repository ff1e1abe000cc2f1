/* Finds the declarations under which a mismatch would pass, if it is only one of precision. */
#ifndef HARNESS_JUDGE_ADVICE_H
#define HARNESS_JUDGE_ADVICE_H

#include "harness/judge/compare.h"

/* Returns, to be freed, the least that the backend would have to declare, such as
 * "operands(Gemm): bf16"; or NULL. `failed` is the comparison under its own declarations. */
char *admitting_declarations(const expected_output *expected, const ref_view *outputs,
                             const plumb_region *region, const comparison *failed);

#endif
