/* An ONNX graph, a node at a time. Values go by their names. */
#ifndef ADAPTERS_ONNXRUNTIME_BUILDER_H
#define ADAPTERS_ONNXRUNTIME_BUILDER_H

#include <onnxruntime_c_api.h>

#include "plumbline_helper.h"

extern const OrtApi *ort;

/* Runs a call unless an earlier one has failed. `status` keeps the first failure. */
#define ATTEMPT(status, call) ((status) = (status) ? (status) : (call))

#define MICROSOFT_DOMAIN "com.microsoft"

/* Enough for a few nodes around each tensor, and for each step. */
#define MOST_NODES (4 * (PLUMB_MOST_INPUTS + PLUMB_MOST_OUTPUTS + PLUMB_MAX_STEPS))
#define MOST_NAMES (4 * MOST_NODES)

typedef struct {
    const char *op;
    int input_count, attribute_count, output_count;
    const char *inputs[PLUMB_MOST_INPUTS], *outputs[PLUMB_MOST_OUTPUTS]; /* "" omits one. */
    OrtOpAttr *attributes[PLUMB_MOST_ATTRIBUTES];
    const char *domain; /* NULL for ONNX's own. */
} node;

typedef struct {
    const OrtModelEditorApi *editor;
    OrtGraph *graph;
    OrtStatus *status;
    int name_count, node_count;
    char names[MOST_NAMES][16];
    node nodes[MOST_NODES]; /* Held back, since any may turn out to write an output of the graph. */
} builder;

ONNXTensorElementDataType onnx_type(plumb_dtype dtype);

const char *new_name(builder *b);
/* Gives a node's output another name. */
void rename_value(builder *b, const char *old, const char *name);

void set(builder *b, node *n, const char *name, const void *data, int length, OrtOpAttrType type);
void set_int(builder *b, node *n, const char *name, int64_t value);

/* Returns its first output. A node that names no outputs gets one. */
const char *add(builder *b, const node *n);
const char *cast(builder *b, const char *input, plumb_dtype dtype);

/* A vector of `count` elements, or a scalar if that is -1. Returns where they go, or NULL. */
void *constant(builder *b, plumb_dtype dtype, int64_t count, const char **name);
void *shaped_constant(builder *b, plumb_dtype dtype, int rank, const int64_t *shape,
                      const char **name);
/* An integer is the nearest that its type has. */
const char *scalar(builder *b, double value, plumb_dtype dtype);

/* Puts the nodes into the graph. */
void emit_nodes(builder *b);

#endif
