/* A problem as an ONNX graph: the operator's node and those of its steps, and around them the nodes
 * that ONNX needs to spell what a plumb_tensor says by itself. */
#ifndef ADAPTERS_ONNXRUNTIME_GRAPH_H
#define ADAPTERS_ONNXRUNTIME_GRAPH_H

#include "adapters/onnxruntime/builder.h"

typedef struct {
    const plumb_tensor *tensor;
    int position; /* Among the problem's inputs, or its outputs. */
    char name[16];
} port;

/* The tensors that are not omitted, those of the steps included. */
typedef struct {
    int input_count, output_count;
    port inputs[PLUMB_MOST_INPUTS], outputs[PLUMB_MOST_OUTPUTS];
} port_list;

void list_ports(const plumb_request *job, port_list *ports);

/* Codes are computed on as f32. */
plumb_dtype computed_type(const plumb_tensor *tensor);

/* The graph takes and gives each tensor in its stored order. Only MatMulNBits needs `weights`. */
OrtStatus *build_model(const plumb_request *job, const port_list *ports, const void *weights,
                       OrtModel **model);

#endif
