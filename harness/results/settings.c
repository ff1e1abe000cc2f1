#include "harness/results/settings.h"

#include "harness/casefile/combination.h"

static const field_row tensor_fields[] = {FIELD(tensor_settings, shape, UNLESS_EMPTY),
                                          FIELD(tensor_settings, dtype, UNLESS_EMPTY),
                                          FIELD(tensor_settings, layout, UNLESS_EMPTY),
                                          FIELD(tensor_settings, memory, UNLESS_EMPTY),
                                          FIELD(tensor_settings, fill, UNLESS_EMPTY),
                                          FIELD(tensor_settings, scale, UNLESS_EMPTY),
                                          FIELD(tensor_settings, zero_point, UNLESS_EMPTY),
                                          FIELD(tensor_settings, axis, UNLESS_EMPTY),
                                          FIELD(tensor_settings, block_size, UNLESS_EMPTY),
                                          FIELD(tensor_settings, scale_dtype, UNLESS_EMPTY),
                                          FIELD(tensor_settings, offset, UNLESS_EMPTY),
                                          {0}};
static const field_type tensor_type = STORED_STRUCT(tensor_settings, tensor_fields, others);

static const field_row region_fields[] = {
    FIELD(region_settings, start, UNLESS_EMPTY), FIELD(region_settings, shape, UNLESS_EMPTY), {0}};
static const field_type region_type = STORED_STRUCT(region_settings, region_fields, others);

static const field_row settings_fields[] = {
    FIELD_OF_TYPE(variant_settings, inputs, LIST_TYPE(POINTER_OR_NULL(&tensor_type)), UNLESS_EMPTY),
    FIELD_OF_TYPE(variant_settings, output, POINTER_OR_NULL(&tensor_type), ALWAYS),
    FIELD_OF_TYPE(variant_settings, outputs, LIST_TYPE(POINTER_OR_NULL(&tensor_type)),
                  UNLESS_EMPTY),
    FIELD(variant_settings, dtype, UNLESS_EMPTY),
    FIELD(variant_settings, layout, UNLESS_EMPTY),
    FIELD(variant_settings, threads, UNLESS_EMPTY),
    FIELD(variant_settings, memory, UNLESS_EMPTY),
    FIELD(variant_settings, fill, UNLESS_EMPTY),
    FIELD(variant_settings, lifecycle, UNLESS_EMPTY),
    FIELD(variant_settings, schedule, UNLESS_EMPTY),
    FIELD_OF_TYPE(variant_settings, region, POINTER_TO(&region_type), UNLESS_EMPTY),
    {0}};
const field_type settings_type = STORED_STRUCT(variant_settings, settings_fields, attributes);

static any_value attribute_value(memory_pool *pool, const ref_attribute *attribute) {
    any_value list = {.kind = ANY_LIST};
    switch (attribute->spec->kind) {
    case REF_WORD:
        return any_text(attribute->spec->words[attribute->ints[0]]);
    case REF_WORDS:
        for (int i = 0; i < attribute->count; i++) {
            LIST_APPEND(pool, list.children, any_text(attribute->spec->words[attribute->ints[i]]));
        }
        return list;
    case REF_INT:
    case REF_FLAG:
        return any_integer(attribute->ints[0]);
    case REF_INTS:
        return any_integers(pool, attribute->ints, attribute->count);
    case REF_FLOATS:
        for (int i = 0; i < attribute->count; i++) {
            LIST_APPEND(pool, list.children, any_real(attribute->floats[i]));
        }
        return list;
    default:
        return any_real(attribute->floats[0]);
    }
}

static any_value memory_value(memory_pool *pool, const memory_spec *memory) {
    if (memory->kind != MEMORY_BORDER) {
        return any_text(memory_words[memory->kind - 1]);
    }
    any_value border = {.kind = ANY_MAPPING};
    add_member(pool, &border.children, "left", any_integer(memory->border.left));
    add_member(pool, &border.children, "right", any_integer(memory->border.right));
    add_member(pool, &border.children, "top", any_integer(memory->border.top));
    add_member(pool, &border.children, "bottom", any_integer(memory->border.bottom));
    return border;
}

static any_value fill_value(memory_pool *pool, const fill_spec *fill) {
    if (fill->kind != FILL_RANGE) {
        return any_text(fill_words[fill->kind - 1]);
    }
    any_value range = {.kind = ANY_MAPPING};
    add_member(pool, &range.children, "min", any_real(fill->min));
    add_member(pool, &range.children, "max", any_real(fill->max));
    return range;
}

static tensor_settings *tensor_of(memory_pool *pool, const ref_view *view,
                                  const tensor_spec *stated) {
    if (!view->present) {
        return NULL;
    }
    const tensor_settings tensor = {
        .shape = integer_list_of(pool, view->shape, view->rank),
        .dtype = ref_format_of(view->dtype)->name,
        .layout = stated->has_layout ? layout_words[stated->layout] : "",
        .memory = stated->has_memory ? memory_value(pool, &stated->memory) : (any_value){0},
        .fill = stated->has_fill ? fill_value(pool, &stated->fill) : (any_value){0},
        .axis = {view->quantized_axis, view->block_size > 0},
        .block_size = view->block_size,
        .scale_dtype = ref_has_block_scaling(view) ? ref_scale_dtype_names[view->scale_dtype] : "",
        .offset = !view->has_offsets ? ""
                  : stated->offsets  ? "stated"
                                     : "random"};
    return pool_copy(pool, &tensor, sizeof tensor);
}

variant_settings settings_of(memory_pool *pool, const problem_spec *problem,
                             const variant_spec *variant) {
    const ref_problem *oracle = &problem->oracle;
    variant_settings settings = {
        .output = tensor_of(pool, &oracle->output, &problem->tensors[OUTPUT_SLOT]),
        .dtype = ref_format_of(ref_main_input(oracle)->dtype)->name,
        .layout = layout_words[variant->layout],
        .threads = variant->threads,
        .memory = memory_value(pool, &variant->memory),
        .fill = uses_case_fill(problem) ? fill_value(pool, &problem->fill) : (any_value){0},
        .lifecycle = lifecycle_words[variant->lifecycle],
        .schedule = schedule_words[variant->schedule]};
    LIST_ALLOCATE(pool, settings.inputs, oracle->input_count);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        settings.inputs.items[slot] =
            tensor_of(pool, &oracle->inputs[slot], &problem->tensors[slot]);
    }
    if (oracle->later_output_count > 0) {
        LIST_ALLOCATE(pool, settings.outputs, oracle->later_output_count + 1);
    }
    for (int i = 0; i < settings.outputs.count; i++) {
        settings.outputs.items[i] =
            i == 0 ? settings.output
                   : tensor_of(pool, &oracle->outputs[i], &problem->tensors[OUTPUT_SLOT + i]);
    }
    if (variant->has_region) {
        settings.region = fields_new(pool, &region_type);
        settings.region->start = integer_list_of(pool, variant->region.start, oracle->output.rank);
        settings.region->shape = integer_list_of(pool, variant->region.shape, oracle->output.rank);
    }
    for (int i = 0; i < oracle->attribute_count; i++) {
        const ref_attribute *attribute = &oracle->attributes[i];
        add_member(pool, &settings.attributes, attribute->spec->name,
                   attribute_value(pool, attribute));
    }
    return settings;
}

static void add_scale(tensor_settings *tensor, const ref_view *view) {
    if (tensor && view->present && view->scale_count > 0) {
        tensor->scale = (optional_real){view->scales[0], true};
        tensor->zero_point = (optional_integer){view->zero_points[0], true};
        tensor->axis =
            (optional_integer){view->quantized_axis, view->scale_count > 1 || view->block_size > 0};
    }
}

void settings_add_scales(variant_settings *settings, const ref_problem *oracle) {
    tensor_settings *input;
    EACH_ITEM (input, settings->inputs) {
        add_scale(input, &oracle->inputs[input_at]);
    }
    add_scale(settings->output, &oracle->output);
    for (int64_t i = 1; i < settings->outputs.count; i++) {
        add_scale(settings->outputs.items[i], &oracle->outputs[i]);
    }
}

const tensor_settings *output_of(const variant_settings *settings, int64_t number) {
    static const tensor_settings none = {
        .dtype = "", .layout = "", .scale_dtype = "", .offset = ""};
    const tensor_settings *output = number <= 0 ? settings->output
                                    : number < settings->outputs.count
                                        ? settings->outputs.items[number]
                                        : NULL;
    return output ? output : &none;
}

int64_t element_count(const tensor_settings *tensor) {
    double count = 1;
    int64_t extent;
    EACH_ITEM (extent, tensor->shape) {
        count = fmin(count * fabs((double)extent), REF_MAX_ELEMENTS);
    }
    return (int64_t)count;
}
