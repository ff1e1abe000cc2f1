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

/* `checked` becomes a copy. A problem is invalid too if only its output's shape is wrong. */
static bool is_valid(const ref_problem *oracle, ref_problem *checked) {
    ref_error unused;
    *checked = *oracle;
    bool valid = ref_check(checked, &unused);
    for (int i = 0; valid && i <= oracle->later_output_count; i++) {
        const ref_view *right = &checked->outputs[i];
        valid = !right->present || (right->rank == oracle->outputs[i].rank &&
                                    memcmp(right->shape, oracle->outputs[i].shape,
                                           right->rank * sizeof(int64_t)) == 0);
    }
    return valid;
}

static void describe_stage(const ref_problem *oracle, int number, bool valid,
                           described_stage *out) {
    const ref_stage stage = ref_stage_at(oracle->op, number);
    const ref_problem *stated = oracle;
    if (oracle->op->stages) {
        ref_stage_problem(oracle, number, &out->stated_oracle);
        stated = &out->stated_oracle;
        out->resolved_oracle = *stated;
    }
    if (valid) {
        ref_resolve(&out->resolved_oracle);
        out->resolved =
            (plumb_resolved){sizeof out->resolved, out->resolved_oracle.attribute_count,
                             describe_attributes(&out->resolved_oracle, &out->resolved_attributes)};
    }
    out->step =
        (plumb_step){.size = sizeof out->step,
                     .op = stage.op->name,
                     .first_input = (int32_t)ref_min(stage.first_input, oracle->input_count),
                     .input_count = stated->input_count - (number > 0),
                     .attribute_count = stated->attribute_count,
                     .attributes = describe_attributes(stated, &out->stated_attributes),
                     .resolved = valid ? &out->resolved : NULL};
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
    const bool valid = is_valid(oracle, &out->stages[0].resolved_oracle);
    const int step_count = ref_stage_count(oracle->op) - 1;
    for (int number = 0; number <= step_count; number++) {
        describe_stage(oracle, number, valid, &out->stages[number]);
    }
    for (int i = 0; i < step_count; i++) {
        out->steps[i] = &out->stages[i + 1].step;
    }
    const plumb_step *head = &out->stages[0].step;
    out->problem = (plumb_problem){.size = sizeof out->problem,
                                   .op = oracle->op->name,
                                   .input_count = oracle->input_count,
                                   .output_count = 1 + oracle->later_output_count,
                                   .attribute_count = head->attribute_count,
                                   .threads = tensors->variant->threads,
                                   .inputs = out->tensor_list,
                                   .outputs = out->tensor_list + OUTPUT_SLOT,
                                   .attributes = head->attributes,
                                   .region = tensors_region(tensors),
                                   .resolved = head->resolved,
                                   .step_count = step_count,
                                   .steps = step_count ? out->steps : NULL};
}
