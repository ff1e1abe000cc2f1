/* An operand that rows cannot read: one that is packed, or whose scales vary within a product.
 *
 * It is seen as a dense tensor of unpacked elements, so views, matrices and windows cut it as they
 * cut any other. An address in it is only a place. Nothing is read there: the routines below turn
 * places back into logical indices. */
#ifndef OPT_GEMM_SOURCE_H
#define OPT_GEMM_SOURCE_H

#include "opt/core/run.h"

typedef struct {
    const opt_tensor *tensor; /* NULL for an operand whose addresses are real. */
    const char *base;         /* Of the tensor, and of its places. */
} opt_source;

/* The dense view. */
opt_tensor opt_tensor_as_places(const opt_tensor *tensor);

/* The run that starts at a place, and moves on by `stride`. Cuts `count` to where it would leave
 * its axis. */
opt_run opt_source_run(opt_source source, const char *place, int64_t stride, int64_t *count);

#endif
