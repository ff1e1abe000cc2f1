#include "harness/results/settings.h"

#include "harness/base/allocate.h"
#include "harness/casefile/combination.h"
#include "harness/results/fields.h"

json_t *json_of_number(double value) {
    return isfinite(value) ? json_real(value)
                           : json_string(isnan(value) ? "nan"
                                         : value > 0  ? "inf"
                                                      : "-inf");
}

json_t *json_of_list(const int64_t *numbers, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, json_integer(numbers[i]));
    }
    return list;
}

static json_t *attribute_json(const ref_attribute *attribute) {
    json_t *list = NULL;
    switch (attribute->spec->kind) {
    case REF_WORD:
        return json_string(attribute->spec->words[attribute->ints[0]]);
    case REF_INT:
    case REF_FLAG:
        return json_integer(attribute->ints[0]);
    case REF_INTS:
        return json_of_list(attribute->ints, attribute->count);
    case REF_FLOATS:
        list = json_array();
        for (int i = 0; i < attribute->count; i++) {
            json_array_append_new(list, json_of_number(attribute->floats[i]));
        }
        return list;
    default:
        return json_of_number(attribute->floats[0]);
    }
}

static json_t *memory_json(const memory_spec *memory) {
    const plumb_padding *border = &memory->border;
    return memory->kind != MEMORY_BORDER
               ? json_string(memory_words[memory->kind - 1])
               : json_pack("{sI sI sI sI}", "left", (json_int_t)border->left, "right",
                           (json_int_t)border->right, "top", (json_int_t)border->top, "bottom",
                           (json_int_t)border->bottom);
}

static json_t *fill_json(const fill_spec *fill) {
    return fill->kind == FILL_RANGE ? json_pack("{sf sf}", "min", fill->min, "max", fill->max)
                                    : json_string(fill_words[fill->kind - 1]);
}

static json_t *tensor_json(const ref_view *view, const tensor_spec *stated) {
    if (!view->present) {
        return json_null();
    }
    return json_pack("{so ss ss* so* so*}", "shape", json_of_list(view->shape, view->rank), "dtype",
                     ref_dtype_names[view->dtype], "layout",
                     stated->has_layout ? layout_words[stated->layout] : NULL, "memory",
                     stated->has_memory ? memory_json(&stated->memory) : NULL, "fill",
                     stated->has_fill ? fill_json(&stated->fill) : NULL);
}

json_t *json_of_tensors(const problem_spec *problem) {
    const ref_problem *oracle = &problem->oracle;
    json_t *inputs = json_array();
    for (int slot = 0; slot < oracle->input_count; slot++) {
        json_array_append_new(inputs, tensor_json(&oracle->inputs[slot], &problem->tensors[slot]));
    }
    return must(json_pack("{so so}", "inputs", inputs, "output",
                          tensor_json(&oracle->output, &problem->tensors[OUTPUT_SLOT])));
}

void add_variant_settings(json_t *settings, const matrix_cursor *cursor) {
    const problem_spec *problem = &cursor->problem;
    const ref_problem *oracle = &problem->oracle;
    const variant_spec *variant = &cursor->variant;
    set_text(settings, "dtype", ref_dtype_names[oracle->inputs[0].dtype]);
    set_text(settings, "layout", layout_words[variant->layout]);
    set_integer(settings, "threads", variant->threads);
    set_field(settings, "memory", memory_json(&variant->memory));
    if (uses_case_fill(problem)) {
        set_field(settings, "fill", fill_json(&problem->fill));
    }
    set_text(settings, "lifecycle", lifecycle_words[variant->lifecycle]);
    set_text(settings, "schedule", schedule_words[variant->schedule]);
    if (variant->has_region) {
        set_field(settings, "region",
                  json_pack("{so so}", "start",
                            json_of_list(variant->region.start, oracle->output.rank), "shape",
                            json_of_list(variant->region.shape, oracle->output.rank)));
    }
    for (int i = 0; i < oracle->attribute_count; i++) {
        set_field(settings, oracle->attributes[i].spec->name,
                  attribute_json(&oracle->attributes[i]));
    }
}
