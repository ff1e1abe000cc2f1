/* Real rows times weights in blocks of 2, 4 or 8 bits, as ONNX Runtime's own MatMulNBits. */
#ifndef ADAPTERS_ONNXRUNTIME_NARROW_WEIGHTS_H
#define ADAPTERS_ONNXRUNTIME_NARROW_WEIGHTS_H

#include "adapters/onnxruntime/builder.h"

bool is_matmul_nbits(const plumb_request *job);

/* The weights become constants of the graph, so that the library packs them as it does a model's.
 * If `weights` is NULL, they are zeros. */
const char *add_matmul_nbits(builder *b, const plumb_request *job, const char *const *values,
                             const void *weights);

#endif
