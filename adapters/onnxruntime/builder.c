#include "adapters/onnxruntime/builder.h"

#include <math.h>
#include <stdio.h>

ONNXTensorElementDataType onnx_type(plumb_dtype dtype) {
    static const ONNXTensorElementDataType types[] = {
        [PLUMB_F32] = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT,
        [PLUMB_F16] = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16,
        [PLUMB_S32] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32,
        [PLUMB_QU8] = ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8,
        [PLUMB_QS8] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8,
        [PLUMB_S64] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64,
        [PLUMB_BF16] = ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16,
        [PLUMB_F8E4M3] = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E4M3FN,
        [PLUMB_F8E5M2] = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E5M2,
        [PLUMB_BOOL] = ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL,
        [PLUMB_S8] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8,
        [PLUMB_U8] = ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8,
        [PLUMB_S16] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16,
        [PLUMB_QS16] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16};
    return types[dtype];
}

const char *new_name(builder *b) {
    char *name = b->names[b->name_count];
    snprintf(name, sizeof b->names[0], "t%d", b->name_count++);
    return name;
}

void rename_value(builder *b, const char *old, const char *name) {
    for (int i = 0; i < b->name_count; i++) {
        if (b->names[i] == old) {
            snprintf(b->names[i], sizeof b->names[i], "%s", name);
        }
    }
}

void set(builder *b, node *n, const char *name, const void *data, int length, OrtOpAttrType type) {
    ATTEMPT(b->status,
            ort->CreateOpAttr(name, data, length, type, &n->attributes[n->attribute_count++]));
}

void set_int(builder *b, node *n, const char *name, int64_t value) {
    set(b, n, name, &value, 1, ORT_OP_ATTR_INT);
}

const char *add(builder *b, const node *n) {
    node *kept = &b->nodes[b->node_count++];
    *kept = *n;
    if (kept->output_count == 0) {
        kept->outputs[kept->output_count++] = new_name(b);
    }
    return kept->outputs[0];
}

const char *cast(builder *b, const char *input, plumb_dtype dtype) {
    node n = {"Cast", 1, .inputs = {input}};
    set_int(b, &n, "to", onnx_type(dtype));
    return add(b, &n);
}

void *shaped_constant(builder *b, plumb_dtype dtype, int rank, const int64_t *shape,
                      const char **name) {
    OrtAllocator *allocator = NULL;
    OrtValue *value = NULL;
    void *data = NULL;
    *name = new_name(b);
    ATTEMPT(b->status, ort->GetAllocatorWithDefaultOptions(&allocator));
    ATTEMPT(b->status,
            ort->CreateTensorAsOrtValue(allocator, shape, rank, onnx_type(dtype), &value));
    ATTEMPT(b->status, ort->GetTensorMutableData(value, &data));
    ATTEMPT(b->status, b->editor->AddInitializerToGraph(b->graph, *name, value, false));
    return b->status ? NULL : data;
}

void *constant(builder *b, plumb_dtype dtype, int64_t count, const char **name) {
    return shaped_constant(b, dtype, count >= 0, &count, name);
}

const char *scalar(builder *b, double value, plumb_dtype dtype) {
    static const struct {
        double lowest, highest;
    } ranges[PLUMB_QS16 + 1] = {[PLUMB_S32] = {INT32_MIN, INT32_MAX},
                                [PLUMB_S64] = {-0x1p62, 0x1p62},
                                [PLUMB_S8] = {INT8_MIN, INT8_MAX},
                                [PLUMB_U8] = {0, UINT8_MAX},
                                [PLUMB_S16] = {INT16_MIN, INT16_MAX}};
    const bool whole = ranges[dtype].highest > 0;
    const char *name = NULL;
    void *data = constant(b, whole ? PLUMB_S64 : PLUMB_F32, -1, &name);
    if (data && whole) {
        *(int64_t *)data = (int64_t)fmin(fmax(value, ranges[dtype].lowest), ranges[dtype].highest);
    } else if (data) {
        *(float *)data = (float)value;
    }
    return dtype == PLUMB_F32 ? name : cast(b, name, dtype);
}

void emit_nodes(builder *b) {
    for (node *n = b->nodes; n < b->nodes + b->node_count; n++) {
        OrtNode *made = NULL;
        ATTEMPT(b->status,
                b->editor->CreateNode(n->op, n->domain ? n->domain : "", n->outputs[0], n->inputs,
                                      n->input_count, n->outputs, n->output_count, n->attributes,
                                      n->attribute_count, &made));
        ATTEMPT(b->status, b->editor->AddNodeToGraph(b->graph, made));
        for (int i = 0; i < n->attribute_count; i++) {
            ort->ReleaseOpAttr(n->attributes[i]);
        }
    }
}
