/* `ops --json`: the operators and the number formats, for programs. */
#include <jansson.h>

#include "harness/cli/commands.h"

/* What a tensor has by default. Its `dtypes` are all that it may have. */
static const char *const typings[] = {[REF_LIKE_FIRST] = "like-first",
                                      [REF_BIAS] = "bias",
                                      [REF_INDEX] = "index",
                                      [REF_REAL] = "real",
                                      [REF_CODE] = "code",
                                      [REF_ANY_NUMBER] = "any",
                                      [REF_ANY_TYPE] = "any",
                                      [REF_LIKE_OR_REAL] = "like-first",
                                      [REF_LONG_INDEX] = "index",
                                      [REF_STATISTIC] = "real",
                                      [REF_BOOLEAN] = "bool",
                                      [REF_BYTE] = "byte",
                                      [REF_SHORT_INDEX] = "index",
                                      [REF_MASK] = "like-first",
                                      [REF_LIKE_THIRD] = "like-third",
                                      [REF_STEP_OPERAND] = "real",
                                      [REF_OPERAND] = "like-first",
                                      [REF_RESULT] = "like-first"};

static const char *const kinds[] = {
    [REF_INT] = "int",       [REF_FLAG] = "flag",       [REF_INTS] = "ints", [REF_FLOAT] = "float",
    [REF_FLOATS] = "floats", [REF_ELEMENT] = "element", [REF_WORD] = "word", [REF_WORDS] = "words"};

static const char *const length_rules[] = {[REF_ANY_LENGTH] = "any",
                                           [REF_PER_AXIS] = "per-axis",
                                           [REF_PER_SPATIAL_AXIS] = "per-spatial-axis",
                                           [REF_PER_OUTPUT_AXIS] = "per-output-axis",
                                           [REF_PER_ITEM] = "per-item"};

static const char *const value_rules[] = {
    [REF_ANY_VALUE] = "any",   [REF_IN_RANGE] = "range",
    [REF_NONZERO] = "nonzero", [REF_POSITIVE] = "positive",
    [REF_AXIS] = "axis",       [REF_PERMUTATION] = "permutation",
    [REF_LIMITS] = "limits",   [REF_GROUP_COUNT] = "group-count"};

static json_t *strings(const char *const *words, int most) {
    json_t *list = json_array();
    for (int i = 0; i < most && words[i]; i++) {
        json_array_append_new(list, json_string(words[i]));
    }
    return list;
}

static json_t *describe_format(const ref_format *format) {
    return json_pack("{ss so ss si sb sb si sf sf}", "name", format->name, "other_names",
                     strings(format->other_names, REF_MAX_OTHER_NAMES), "numpy", format->numpy,
                     "bits", format->bits, "floating", format->floating, "quantized",
                     format->quantized, "digits", format->digits, "lowest", format->lowest,
                     "highest", format->highest);
}

/* NULL unless it is a constant that JSON can hold. */
static json_t *default_of(const ref_attribute_spec *spec) {
    const ref_default *fallback = &spec->fallback;
    if (!fallback->is_constant) {
        return NULL;
    }
    if (spec->kind == REF_WORD) {
        return json_string(spec->words[(int)fallback->value]);
    }
    return ref_holds_reals(spec) ? json_real(fallback->value)
                                 : json_integer((json_int_t)fallback->value);
}

static json_t *describe_attribute(const ref_attribute_spec *spec) {
    const bool ranged = spec->values == REF_IN_RANGE;
    json_t *row = json_pack(
        "{ss ss ss ss sb so* ss* ss so* so* so* so* sb}", "name", spec->name, "onnx_name",
        ref_backend_name_of(spec), "about", spec->about, "kind", kinds[spec->kind], "required",
        !spec->fallback.text, "default", default_of(spec), "default_text", spec->fallback.text,
        "values", value_rules[spec->values], "least", ranged ? json_integer(spec->least) : NULL,
        "most", ranged ? json_integer(spec->most) : NULL, "words",
        spec->words ? strings(spec->words, INT32_MAX) : NULL, "onnx_input",
        spec->onnx_input ? json_integer(spec->onnx_input) : NULL, "extension", spec->is_extension);
    if (ref_is_list(spec)) {
        json_object_update_new(row, json_pack("{ss ss* sb}", "length", length_rules[spec->length],
                                              "other_list", spec->other_list, "both_ends",
                                              spec->both_ends));
    }
    return row;
}

static json_t *type_names(unsigned types) {
    json_t *names = json_array();
    for (int dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        if (ref_is_among(dtype, types)) {
            json_array_append_new(names, json_string(ref_dtype_names[dtype]));
        }
    }
    return names;
}

/* Beside some first input. */
static json_t *types_taken(const ref_operator *op, ref_typing typing) {
    unsigned types = 0;
    for (int first = 0; first < REF_DTYPE_COUNT; first++) {
        types |= ref_is_among(first, op->dtypes) ? ref_types_taken(typing, first) : 0;
    }
    return type_names(types);
}

static json_t *describe_tensors(const ref_operator *op, const ref_tensor_spec *specs, int most) {
    json_t *list = json_array();
    for (const ref_tensor_spec *spec = specs; spec < specs + most && spec->name; spec++) {
        json_array_append_new(list, json_pack("{ss ss ss so sb sb sb sb sb}", "name", spec->name,
                                              "about", spec->about, "typing", typings[spec->typing],
                                              "dtypes", types_taken(op, spec->typing), "optional",
                                              spec->flags & REF_OPTIONAL, "variadic",
                                              spec->flags & REF_VARIADIC, "parameter",
                                              spec->flags & REF_PARAMETER, "per_channel",
                                              spec->flags & REF_PER_CHANNEL, "per_block",
                                              spec->flags & REF_PER_BLOCK));
    }
    return list;
}

static json_t *describe_operator(const ref_operator *op) {
    json_t *attributes = json_array();
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        json_array_append_new(attributes, describe_attribute(*spec));
    }
    return json_pack(
        "{ss sb si ss so sb sb so s{ss so sb} so so}", "name", op->name, "step", op->apply != NULL,
        "main_input", op->main_input, "about", op->about, "dtypes", type_names(op->dtypes),
        "selects", op->flags & REF_SELECTS, "product", op->flags & REF_PRODUCT, "inputs",
        describe_tensors(op, op->inputs, REF_MAX_INPUTS), "output", "typing", typings[op->output],
        "dtypes", types_taken(op, op->output), "per_block", op->flags & REF_CONVERTS,
        "later_outputs", describe_tensors(op, op->later_outputs, REF_MAX_LATER_OUTPUT_SPECS),
        "attributes", attributes);
}

void print_operators_as_json(void) {
    json_t *formats = json_array();
    json_t *operators = json_array();
    for (int dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        json_array_append_new(formats, describe_format(ref_format_of(dtype)));
    }
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        json_array_append_new(operators, describe_operator(*op));
    }
    json_t *all = json_pack("{s{si si si si sI} so so}", "limits", "inputs", REF_MAX_INPUTS,
                            "outputs", REF_MAX_OUTPUTS, "rank", PLUMB_MAX_RANK, "spatial_axes",
                            REF_MAX_SPATIAL, "elements", (json_int_t)REF_MAX_ELEMENTS, "dtypes",
                            formats, "operators", operators);
    json_dumpf(all, stdout, JSON_INDENT(1));
    putchar('\n');
    json_decref(all);
}
