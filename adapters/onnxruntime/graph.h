/* A problem as an ONNX graph: the operator's node, and around it the nodes that ONNX needs to spell
 * what a plumb_tensor says by itself. */
#ifndef ADAPTERS_ONNXRUNTIME_GRAPH_H
#define ADAPTERS_ONNXRUNTIME_GRAPH_H

#include <onnxruntime_c_api.h>

#include "adapters/common/tensor.h"

extern const OrtApi *ort;

/* Runs a call unless an earlier one has failed. `status` keeps the first failure. */
#define ATTEMPT(status, call) ((status) = (status) ? (status) : (call))

/* The graph's names for the inputs, then for the output. */
extern const char *const port_names[MOST_INPUTS + 1];

ONNXTensorElementDataType onnx_type(plumb_dtype dtype);

/* The graph takes and gives each tensor in its stored order. */
OrtStatus *build_model(const request *job, OrtModel **model);

#endif
