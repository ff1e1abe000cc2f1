#include "adapters/onnxruntime/graph.h"

#include <stdio.h>
#include <string.h>

#define OPSET 22
#define MOST_NAMES (8 * MOST_INPUTS)

const char *const port_names[] = {"x0", "x1",  "x2",  "x3",  "x4",  "x5",  "x6",  "x7", "x8",
                                  "x9", "x10", "x11", "x12", "x13", "x14", "x15", "y"};

typedef struct {
    const char *op;
    int input_count, attribute_count;
    const char *inputs[MOST_INPUTS];
    OrtOpAttr *attributes[MOST_ATTRIBUTES];
} node;

typedef struct {
    const OrtModelEditorApi *editor;
    OrtGraph *graph;
    OrtStatus *status;
    int name_count;
    char names[MOST_NAMES][16];
    node last; /* Held back, since it may turn out to write the graph's output. */
    const char *last_output;
} builder;

ONNXTensorElementDataType onnx_type(plumb_dtype dtype) {
    static const ONNXTensorElementDataType types[] = {
        [PLUMB_F32] = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT,
        [PLUMB_F16] = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16,
        [PLUMB_S32] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32,
        [PLUMB_QU8] = ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8,
        [PLUMB_QS8] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8,
        [PLUMB_S64] = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64};
    return types[dtype];
}

static const char *new_name(builder *b) {
    char *name = b->names[b->name_count];
    snprintf(name, sizeof b->names[0], "t%d", b->name_count++);
    return name;
}

static void set(builder *b, node *n, const char *name, const void *data, int length,
                OrtOpAttrType type) {
    ATTEMPT(b->status,
            ort->CreateOpAttr(name, data, length, type, &n->attributes[n->attribute_count++]));
}

static void set_int(builder *b, node *n, const char *name, int64_t value) {
    set(b, n, name, &value, 1, ORT_OP_ATTR_INT);
}

static void emit_last(builder *b, const char *output) {
    node *n = &b->last;
    OrtNode *made = NULL;
    ATTEMPT(b->status, b->editor->CreateNode(n->op, "", output, n->inputs, n->input_count, &output,
                                             1, n->attributes, n->attribute_count, &made));
    ATTEMPT(b->status, b->editor->AddNodeToGraph(b->graph, made));
    for (int i = 0; i < n->attribute_count; i++) {
        ort->ReleaseOpAttr(n->attributes[i]);
    }
}

static const char *add(builder *b, const node *n) {
    if (b->last.op) {
        emit_last(b, b->last_output);
    }
    b->last = *n;
    b->last_output = new_name(b);
    return b->last_output;
}

/* A vector of `count` elements, or a scalar if that is -1. Returns where they go, or NULL. */
static void *constant(builder *b, plumb_dtype dtype, int64_t count, const char **name) {
    OrtAllocator *allocator = NULL;
    OrtValue *value = NULL;
    void *data = NULL;
    *name = new_name(b);
    ATTEMPT(b->status, ort->GetAllocatorWithDefaultOptions(&allocator));
    ATTEMPT(b->status,
            ort->CreateTensorAsOrtValue(allocator, &count, count >= 0, onnx_type(dtype), &value));
    ATTEMPT(b->status, ort->GetTensorMutableData(value, &data));
    ATTEMPT(b->status, b->editor->AddInitializerToGraph(b->graph, *name, value, false));
    return b->status ? NULL : data;
}

static const char *cast(builder *b, const char *input, plumb_dtype dtype) {
    node n = {"Cast", 1, .inputs = {input}};
    set_int(b, &n, "to", onnx_type(dtype));
    return add(b, &n);
}

/* One element of the type that the operator computes in. */
static const char *scalar(builder *b, double value, plumb_dtype dtype) {
    const char *name = NULL;
    void *data = constant(b, dtype == PLUMB_S32 ? dtype : PLUMB_F32, -1, &name);
    if (data && dtype == PLUMB_S32) {
        *(int32_t *)data = value >= INT32_MAX   ? INT32_MAX
                           : value <= INT32_MIN ? INT32_MIN
                                                : (int32_t)value;
    } else if (data) {
        *(float *)data = (float)value;
    }
    return dtype == PLUMB_F16 ? cast(b, name, dtype) : name;
}

static const char *as_input(builder *b, const attribute *stated, plumb_dtype dtype) {
    const bool whole = stated->kind == PLUMB_INTS;
    if (!whole && !(stated->flags & PLUMB_ATTRIBUTE_LIST)) {
        return scalar(b, stated->floats[0], dtype);
    }
    const char *name = NULL;
    void *data = constant(b, whole ? PLUMB_S64 : PLUMB_F32, stated->count, &name);
    for (int i = 0; data && i < stated->count; i++) {
        if (whole) {
            ((int64_t *)data)[i] = stated->ints[i];
        } else {
            ((float *)data)[i] = (float)stated->floats[i];
        }
    }
    return name;
}

static const char *convert(builder *b, const char *op, const char *input,
                           const plumb_tensor *codes) {
    const int64_t count = codes->quantized_axis < 0 ? -1 : codes->scale_count;
    node n = {op, 3, .inputs = {input}};
    float *scales = constant(b, PLUMB_F32, count, &n.inputs[1]);
    char *zero_points = constant(b, codes->dtype, count, &n.inputs[2]);
    const int64_t bytes = element_bytes(codes->dtype);
    for (int64_t i = 0; scales && zero_points && i < codes->scale_count; i++) {
        scales[i] = codes->scales[i];
        memcpy(zero_points + i * bytes, &codes->zero_points[i], bytes);
    }
    if (count >= 0) {
        set_int(b, &n, "axis", codes->quantized_axis);
    }
    return add(b, &n);
}

static const char *reorder(builder *b, const char *input, const plumb_tensor *tensor,
                           int (*source)(plumb_layout, int, int)) {
    if (tensor->layout == PLUMB_NCHW) {
        return input;
    }
    int64_t order[PLUMB_MAX_RANK];
    for (int axis = 0; axis < tensor->rank; axis++) {
        order[axis] = source(tensor->layout, tensor->rank, axis);
    }
    node n = {"Transpose", 1, .inputs = {input}};
    set(b, &n, "perm", order, tensor->rank, ORT_OP_ATTR_INTS);
    return add(b, &n);
}

static void set_attribute(builder *b, node *n, const attribute *stated) {
    const bool list = stated->flags & PLUMB_ATTRIBUTE_LIST;
    if (stated->kind == PLUMB_TEXT) {
        set(b, n, stated->name, stated->text, (int)strlen(stated->text), ORT_OP_ATTR_STRING);
    } else if (stated->kind == PLUMB_FLOATS) {
        set(b, n, stated->name, &(float){(float)stated->floats[0]}, 1, ORT_OP_ATTR_FLOAT);
    } else {
        set(b, n, stated->name, stated->ints, stated->count,
            list ? ORT_OP_ATTR_INTS : ORT_OP_ATTR_INT);
    }
}

static void translate_attribute(builder *b, const request *job, const attribute *stated, node *n) {
    const int position = stated->onnx_input;
    if (position > 0) {
        n->inputs[position] = as_input(b, stated, job->in[0].dtype);
        n->input_count = n->input_count > position ? n->input_count : position + 1;
    } else if (!(stated->flags & PLUMB_ATTRIBUTE_EXTENSION)) {
        set_attribute(b, n, stated);
    }
}

static const char *add_operator(builder *b, const request *job) {
    node n = {job->op, job->input_count, .inputs = {0}};
    for (int i = 0; i < MOST_INPUTS; i++) {
        const plumb_tensor *input = &job->in[i];
        n.inputs[i] = job->present[i] ? reorder(b, port_names[i], input, stored_place) : "";
        if (input->scale_count > 0) {
            n.inputs[i] = convert(b, "DequantizeLinear", n.inputs[i], input);
        }
    }
    if (op_is(job, "Cast") || op_is(job, "QuantizeLinear") || op_is(job, "DequantizeLinear")) {
        return cast(b, n.inputs[0], is_quantized(&job->out) ? PLUMB_F32 : job->out.dtype);
    }
    for (int i = 0; i < job->stated.count; i++) {
        translate_attribute(b, job, &job->stated.items[i], &n);
    }
    const char *result = add(b, &n);
    const attribute *clamp = find_attribute(&job->stated, "clamp");
    if (clamp) {
        node clip = {"Clip", 3,
                     .inputs = {result, scalar(b, clamp->floats[0], job->in[0].dtype),
                                scalar(b, clamp->floats[1], job->in[0].dtype)}};
        result = add(b, &clip);
    }
    const bool finds_index = op_is(job, "ArgMax") || op_is(job, "ArgMin");
    return finds_index && job->out.dtype != PLUMB_S64 ? cast(b, result, job->out.dtype) : result;
}

static OrtValueInfo *port(builder *b, const char *name, const plumb_tensor *tensor) {
    const plumb_tensor stored = stored_as(tensor, tensor->layout);
    OrtTensorTypeAndShapeInfo *shape = NULL;
    OrtTypeInfo *type = NULL;
    OrtValueInfo *info = NULL;
    ATTEMPT(b->status, ort->CreateTensorTypeAndShapeInfo(&shape));
    ATTEMPT(b->status, ort->SetTensorElementType(shape, onnx_type(tensor->dtype)));
    ATTEMPT(b->status, ort->SetDimensions(shape, stored.shape, stored.rank));
    ATTEMPT(b->status, b->editor->CreateTensorTypeInfo(shape, &type));
    ATTEMPT(b->status, b->editor->CreateValueInfo(name, type, &info));
    ort->ReleaseTypeInfo(type);
    ort->ReleaseTensorTypeAndShapeInfo(shape);
    return info;
}

OrtStatus *build_model(const request *job, OrtModel **model) {
    builder b = {.editor = ort->GetModelEditorApi()};
    ATTEMPT(b.status, b.editor->CreateGraph(&b.graph));
    const char *result = add_operator(&b, job);
    result = is_quantized(&job->out) ? convert(&b, "QuantizeLinear", result, &job->out) : result;
    reorder(&b, result, &job->out, stored_axis);
    emit_last(&b, port_names[MOST_INPUTS]);

    OrtValueInfo *inputs[MOST_INPUTS];
    int count = 0;
    for (int i = 0; i < job->input_count; i++) {
        if (job->present[i]) {
            inputs[count++] = port(&b, port_names[i], &job->in[i]);
        }
    }
    OrtValueInfo *output = port(&b, port_names[MOST_INPUTS], &job->out);
    const int opset = OPSET + op_is(job, "RMSNormalization");
    ATTEMPT(b.status, b.editor->SetGraphInputs(b.graph, inputs, count));
    ATTEMPT(b.status, b.editor->SetGraphOutputs(b.graph, &output, 1));
    ATTEMPT(b.status, b.editor->CreateModel(&(const char *){""}, &opset, 1, model));
    ATTEMPT(b.status, b.editor->AddGraphToModel(*model, b.graph));
    if (b.status) {
        ort->ReleaseGraph(b.graph);
    }
    return b.status;
}
