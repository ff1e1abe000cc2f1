#include "harness/trial/describe.h"

#include <stdio.h>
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
                           .quantized_axis = view->quantized_axis,
                           .block_size = view->block_size,
                           .offsets = view->offsets,
                           .scale_dtype = view->scale_dtype};
    memcpy(tensor.shape, view->shape, view->rank * sizeof *tensor.shape);
    memcpy(tensor.strides, where->strides, view->rank * sizeof *tensor.strides);
    return tensor;
}

static plumb_attribute describe_attribute(const ref_attribute *stated, described_words *words) {
    const ref_attribute_spec *spec = stated->spec;
    plumb_attribute attribute = {.size = sizeof attribute,
                                 .name = ref_backend_name_of(spec),
                                 .count = stated->count,
                                 .flags = (ref_is_list(spec) ? PLUMB_ATTRIBUTE_LIST : 0) |
                                          (spec->is_extension ? PLUMB_ATTRIBUTE_EXTENSION : 0),
                                 .onnx_input = spec->onnx_input};
    if (spec->kind == REF_WORD) {
        attribute.kind = PLUMB_TEXT;
        attribute.count = 0;
        attribute.text = spec->words[stated->ints[0]];
    } else if (spec->kind == REF_WORDS) {
        attribute.kind = PLUMB_TEXT;
        attribute.count = 0;
        attribute.text = words->text;
        *words->text = '\0';
        for (size_t i = 0, length = 0; i < (size_t)stated->count; i++) {
            length += snprintf(words->text + length, sizeof words->text - length, "%s%s",
                               i ? "," : "", spec->words[stated->ints[i]]);
        }
    } else if (ref_holds_reals(spec)) {
        attribute.kind = PLUMB_FLOATS;
        attribute.floats = stated->floats;
    } else {
        attribute.kind = PLUMB_INTS;
        attribute.ints = stated->ints;
    }
    return attribute;
}

static const plumb_attribute *const *describe_attributes(const ref_problem *oracle,
                                                         described_attributes *out) {
    for (int i = 0; i < oracle->attribute_count; i++) {
        out->items[i] = describe_attribute(&oracle->attributes[i], &out->words);
        out->list[i] = &out->items[i];
    }
    return out->list;
}

/* NULL if the problem is invalid, if only in its output's shape. */
static const plumb_resolved *describe_resolved(const ref_problem *oracle, description *out) {
    ref_problem *copy = &out->resolved_oracle;
    ref_error unused;
    *copy = *oracle;
    bool valid = ref_check(copy, &unused);
    for (int i = 0; valid && i <= oracle->later_output_count; i++) {
        const ref_view *right = &copy->outputs[i];
        valid = !right->present || (right->rank == oracle->outputs[i].rank &&
                                    memcmp(right->shape, oracle->outputs[i].shape,
                                           right->rank * sizeof(int64_t)) == 0);
    }
    if (!valid) {
        return NULL;
    }
    ref_resolve(copy);
    out->resolved = (plumb_resolved){sizeof out->resolved, copy->attribute_count,
                                     describe_attributes(copy, &out->resolved_attributes)};
    return &out->resolved;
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
    out->problem =
        (plumb_problem){.size = sizeof out->problem,
                        .op = oracle->op->name,
                        .input_count = oracle->input_count,
                        .output_count = 1 + oracle->later_output_count,
                        .attribute_count = oracle->attribute_count,
                        .threads = tensors->variant->threads,
                        .inputs = out->tensor_list,
                        .outputs = out->tensor_list + OUTPUT_SLOT,
                        .attributes = describe_attributes(oracle, &out->stated_attributes),
                        .region = tensors_region(tensors),
                        .resolved = describe_resolved(oracle, out)};
}
