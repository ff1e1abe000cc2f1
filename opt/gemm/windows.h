/* Gathers the windows of a convolution's input, as lines of an operand. */
#ifndef OPT_GEMM_WINDOWS_H
#define OPT_GEMM_WINDOWS_H

#include "opt/gemm/operand.h"

/* A row of output positions by the longest run of the depth, before it is placed and cut. */
opt_sheet opt_windows_sheet(const opt_operand *operand);

void opt_windows_gather(const opt_operand *operand, const opt_range part[2],
                        const opt_block *block);

#endif
