#include "harness/trial/describe.h"

#include <string.h>

static plumb_tensor describe_tensor(const ref_view *view, const placement *where, bool resizable) {
    plumb_tensor tensor = {.size = sizeof tensor,
                           .dtype = view->dtype,
                           .layout = where->layout,
                           .rank = view->rank,
                           .flags = resizable ? PLUMB_TENSOR_RESIZABLE : 0,
                           .padding = where->padding,
                           .scale_count = view->scale_count,
                           .scales = view->scales,
                           .zero_points = view->zero_points,
                           .quantized_axis = view->quantized_axis};
    memcpy(tensor.shape, view->shape, view->rank * sizeof *tensor.shape);
    memcpy(tensor.strides, where->strides, view->rank * sizeof *tensor.strides);
    return tensor;
}

static plumb_attribute describe_attribute(const ref_attribute *stated) {
    const ref_attribute_kind kind = stated->spec->kind;
    plumb_attribute attribute = {
        .size = sizeof attribute, .name = stated->spec->name, .count = stated->count};
    if (kind == REF_WORD) {
        attribute.kind = PLUMB_TEXT;
        attribute.count = 0;
        attribute.text = stated->spec->words[stated->ints[0]];
    } else if (kind == REF_INT || kind == REF_FLAG || kind == REF_INTS) {
        attribute.kind = PLUMB_INTS;
        attribute.ints = stated->ints;
    } else {
        attribute.kind = PLUMB_FLOATS;
        attribute.floats = stated->floats;
    }
    return attribute;
}

void describe(const placed_tensors *tensors, bool negotiating, description *out) {
    const ref_problem *oracle = tensors->oracle;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        out->tensor_list[slot] = NULL;
        if (tensors_has(tensors, slot)) {
            const bool resizable =
                negotiating && memory_negotiates(tensors->requests[slot].memory.kind);
            out->tensors[slot] =
                describe_tensor(SLOT_VIEW(oracle, slot), &tensors->places[slot], resizable);
            out->tensor_list[slot] = &out->tensors[slot];
        }
    }
    for (int i = 0; i < oracle->attribute_count; i++) {
        out->attributes[i] = describe_attribute(&oracle->attributes[i]);
        out->attribute_list[i] = &out->attributes[i];
    }
    out->problem = (plumb_problem){.size = sizeof out->problem,
                                   .op = oracle->op->name,
                                   .input_count = oracle->input_count,
                                   .output_count = 1,
                                   .attribute_count = oracle->attribute_count,
                                   .threads = tensors->variant->threads,
                                   .inputs = out->tensor_list,
                                   .outputs = out->tensor_list + OUTPUT_SLOT,
                                   .attributes = out->attribute_list,
                                   .region = tensors_region(tensors)};
}
