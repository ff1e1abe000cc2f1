/* Which tile a product runs on, which way it lies, and how its weights are kept. */
#ifndef OPT_GEMM_CHOICE_H
#define OPT_GEMM_CHOICE_H

#include "opt/gemm/gemm.h"

/* Sets the plan's kernel, column side and packings, from its problem. */
void opt_gemm_choose(opt_gemm_plan *plan);

#endif
