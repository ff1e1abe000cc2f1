#include "adapters/onnxruntime/graph.h"

#include <stdio.h>
#include <string.h>

#include "adapters/onnxruntime/narrow_weights.h"

#define USUAL_OPSET 22

/* The library has these under another opset. */
static const struct opset_row {
    const char *op;
    int opset;
} opsets[] = {{"RMSNormalization", 23}, {"RotaryEmbedding", 23}, {"Attention", 24},
              {"TensorScatter", 24},    {"RoiAlign", 16},        {"Swish", 24}};

static int opset_of(const plumb_request *job) {
    const struct opset_row *row = PLUMB_ROW_OF(job, opsets);
    return row ? row->opset : USUAL_OPSET;
}

static void append_port(port *ports, int *count, char prefix, const plumb_tensor *tensor,
                        int position) {
    port *next = &ports[(*count)++];
    *next = (port){tensor, position, ""};
    snprintf(next->name, sizeof next->name, "%c%d", prefix, position);
}

static void list_inputs(const plumb_request *job, int first, port_list *ports) {
    for (int i = first; i < job->input_count; i++) {
        if (job->present[i] && !(i == 1 && is_matmul_nbits(job))) {
            append_port(ports->inputs, &ports->input_count, 'x', &job->in[i],
                        job->input_offset + i);
        }
    }
}

void list_ports(const plumb_request *job, port_list *ports) {
    *ports = (port_list){0};
    list_inputs(job, 0, ports);
    for (int i = 0; i < job->step_count; i++) {
        list_inputs(&job->steps[i], 1, ports);
    }
    for (int i = 0; i < job->output_count; i++) {
        if (plumb_output_at(job, i)) {
            append_port(ports->outputs, &ports->output_count, 'y', plumb_output_at(job, i), i);
        }
    }
}

plumb_dtype computed_type(const plumb_tensor *tensor) {
    return tensor->scale_count > 0 ? PLUMB_F32 : tensor->dtype;
}

static const char *as_input(builder *b, const plumb_request *job,
                            const plumb_kept_attribute *stated, plumb_dtype dtype) {
    const bool whole = stated->kind == PLUMB_INTS;
    const bool list = (stated->flags & PLUMB_ATTRIBUTE_LIST) || plumb_op_is(job, "TopK");
    if (!whole && !list) {
        return scalar(b, stated->floats[0], dtype);
    }
    const char *name = NULL;
    void *data = constant(b, whole ? PLUMB_S64 : PLUMB_F32, list ? stated->count : -1, &name);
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
    const int64_t bytes = plumb_element_bytes(codes->dtype);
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

/* The words of the text are joined by commas. */
static void set_words(builder *b, node *n, plumb_kept_attribute stated) {
    const char *words[sizeof stated.text];
    int count = 0;
    for (char *word = stated.text; word; count++) {
        words[count] = word;
        word = strchr(word, ',');
        if (word) {
            *word++ = '\0';
        }
    }
    set(b, n, stated.name, words, count, ORT_OP_ATTR_STRINGS);
}

static void set_attribute(builder *b, node *n, const plumb_kept_attribute *stated) {
    const bool list = stated->flags & PLUMB_ATTRIBUTE_LIST;
    if (strcmp(stated->name, "activations") == 0) {
        set_words(b, n, *stated);
    } else if (stated->kind == PLUMB_TEXT) {
        set(b, n, stated->name, stated->text, (int)strlen(stated->text), ORT_OP_ATTR_STRING);
    } else if (stated->kind == PLUMB_FLOATS) {
        float floats[PLUMB_MOST_VALUES];
        for (int i = 0; i < stated->count; i++) {
            floats[i] = (float)stated->floats[i];
        }
        set(b, n, stated->name, floats, stated->count,
            list ? ORT_OP_ATTR_FLOATS : ORT_OP_ATTR_FLOAT);
    } else {
        set(b, n, stated->name, stated->ints, stated->count,
            list ? ORT_OP_ATTR_INTS : ORT_OP_ATTR_INT);
    }
}

/* `dtype` is the type that the node computes in. */
static void translate_attributes(builder *b, const plumb_request *job, plumb_dtype dtype, node *n) {
    for (const plumb_kept_attribute *stated = job->stated.items;
         stated < job->stated.items + job->stated.count; stated++) {
        const int position = stated->onnx_input;
        if (position > 0) {
            n->inputs[position] = as_input(b, job, stated, dtype);
            n->input_count = n->input_count > position ? n->input_count : position + 1;
        } else if (!(stated->flags & PLUMB_ATTRIBUTE_EXTENSION)) {
            set_attribute(b, n, stated);
        }
    }
}

static node node_of(const plumb_request *job, const char *const *values) {
    node n = {.op = job->op};
    for (int i = 0; i < PLUMB_MOST_INPUTS; i++) {
        n.inputs[i] = job->present[i] ? values[job->input_offset + i] : "";
        n.input_count = job->present[i] ? i + 1 : n.input_count;
    }
    return n;
}

static const char *add_conversion(builder *b, const plumb_request *job, const char *input) {
    node n = {"Cast", 1, .inputs = {input}};
    set_int(b, &n, "to", onnx_type(computed_type(&job->out)));
    if (job->out.dtype == PLUMB_F8E4M3 || job->out.dtype == PLUMB_F8E5M2) {
        translate_attributes(b, job, PLUMB_F32, &n);
    }
    return add(b, &n);
}

static void add_own_node(builder *b, const plumb_request *job, const char *const *values,
                         const char **results) {
    node n = node_of(job, values);
    translate_attributes(b, job, computed_type(job->in), &n);
    for (; n.output_count < job->output_count; n.output_count++) {
        results[n.output_count] = plumb_output_at(job, n.output_count) ? new_name(b) : "";
        n.outputs[n.output_count] = results[n.output_count];
    }
    add(b, &n);
}

/* From the inputs' real values in logical order to the outputs', both by position. */
static void add_operator(builder *b, const plumb_request *job, const char *const *values,
                         const void *weights, const char **results) {
    if (plumb_op_is(job, "Cast") || plumb_op_is(job, "QuantizeLinear") ||
        plumb_op_is(job, "DequantizeLinear")) {
        results[0] = add_conversion(b, job, values[0]);
        return;
    }
    const plumb_dtype dtype = computed_type(job->in);
    if (is_matmul_nbits(job)) {
        results[0] = add_matmul_nbits(b, job, values, weights);
    } else {
        add_own_node(b, job, values, results);
    }
    const plumb_kept_attribute *clamp = plumb_find_attribute(&job->stated, "clamp");
    if (clamp) {
        results[0] = add(b, &(node){"Clip", 3,
                                    .inputs = {results[0], scalar(b, clamp->floats[0], dtype),
                                               scalar(b, clamp->floats[1], dtype)}});
    }
    if ((plumb_op_is(job, "ArgMax") || plumb_op_is(job, "ArgMin")) && job->out.dtype != PLUMB_S64) {
        results[0] = cast(b, results[0], job->out.dtype);
    }
}

static const char *add_steps(builder *b, const plumb_request *job, const char *const *values,
                             const char *result) {
    const plumb_dtype dtype = computed_type(&job->out);
    for (const plumb_request *step = job->steps; step < job->steps + job->step_count; step++) {
        node n = node_of(step, values);
        n.inputs[0] = result;
        translate_attributes(b, step, dtype, &n);
        result = add(b, &n);
    }
    return result;
}

static void add_nodes(builder *b, const plumb_request *job, const port_list *ports,
                      const void *weights) {
    const char *values[PLUMB_MOST_INPUTS] = {0};
    const char *results[PLUMB_MOST_OUTPUTS] = {0};
    for (const port *in = ports->inputs; in < ports->inputs + ports->input_count; in++) {
        const char *value = reorder(b, in->name, in->tensor, plumb_stored_place);
        values[in->position] =
            in->tensor->scale_count > 0 ? convert(b, "DequantizeLinear", value, in->tensor) : value;
    }
    add_operator(b, job, values, weights, results);
    results[0] = add_steps(b, job, values, results[0]);
    for (const port *out = ports->outputs; out < ports->outputs + ports->output_count; out++) {
        const char *value = results[out->position];
        value = plumb_is_quantized(out->tensor) ? convert(b, "QuantizeLinear", value, out->tensor)
                                                : value;
        rename_value(b, reorder(b, value, out->tensor, plumb_stored_axis), out->name);
    }
    emit_nodes(b);
}

static OrtValueInfo *describe(builder *b, const port *one) {
    const plumb_tensor stored = plumb_stored_as(one->tensor, one->tensor->layout);
    OrtTensorTypeAndShapeInfo *shape = NULL;
    OrtTypeInfo *type = NULL;
    OrtValueInfo *info = NULL;
    ATTEMPT(b->status, ort->CreateTensorTypeAndShapeInfo(&shape));
    ATTEMPT(b->status, ort->SetTensorElementType(shape, onnx_type(stored.dtype)));
    ATTEMPT(b->status, ort->SetDimensions(shape, stored.shape, stored.rank));
    ATTEMPT(b->status, b->editor->CreateTensorTypeInfo(shape, &type));
    ATTEMPT(b->status, b->editor->CreateValueInfo(one->name, type, &info));
    ort->ReleaseTypeInfo(type);
    ort->ReleaseTensorTypeAndShapeInfo(shape);
    return info;
}

static void add_ports(builder *b, const port_list *ports) {
    OrtValueInfo *inputs[PLUMB_MOST_INPUTS];
    OrtValueInfo *outputs[PLUMB_MOST_OUTPUTS];
    for (int i = 0; i < ports->input_count; i++) {
        inputs[i] = describe(b, &ports->inputs[i]);
    }
    for (int i = 0; i < ports->output_count; i++) {
        outputs[i] = describe(b, &ports->outputs[i]);
    }
    ATTEMPT(b->status, b->editor->SetGraphInputs(b->graph, inputs, ports->input_count));
    ATTEMPT(b->status, b->editor->SetGraphOutputs(b->graph, outputs, ports->output_count));
}

OrtStatus *build_model(const plumb_request *job, const port_list *ports, const void *weights,
                       OrtModel **model) {
    builder b = {.editor = ort->GetModelEditorApi()};
    ATTEMPT(b.status, b.editor->CreateGraph(&b.graph));
    add_nodes(&b, job, ports, weights);
    add_ports(&b, ports);
    int opset = opset_of(job);
    for (int i = 0; i < job->step_count; i++) {
        opset = opset > opset_of(&job->steps[i]) ? opset : opset_of(&job->steps[i]);
    }
    ATTEMPT(b.status, b.editor->CreateModel((const char *[]){"", MICROSOFT_DOMAIN},
                                            (int[]){opset, 1}, 2, model));
    ATTEMPT(b.status, b.editor->AddGraphToModel(*model, b.graph));
    if (b.status) {
        ort->ReleaseGraph(b.graph);
    }
    return b.status;
}
