/* `ops --infer`: for each line of JSON that states a problem, a line with its output's shape and
 * type, or with why there is none. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"
#include "harness/cli/commands.h"

/* The readers below refuse a question that states no problem. They leave the key empty. */
#define MALFORMED(error, ...) ref_refuse(error, "", __VA_ARGS__)

static bool read_type_name(const char *name, ref_view *view, ref_error *error) {
    const int found = name ? ref_dtype_named(name) : (int)view->dtype;
    view->dtype = found < 0 ? view->dtype : (plumb_dtype)found;
    return found >= 0 || MALFORMED(error, "unknown dtype '%s'", name);
}

static bool read_input(json_t *tensor, ref_view *view, ref_error *error) {
    json_t *shape = NULL;
    json_t *axis = json_null();
    const char *dtype = NULL;
    json_int_t block_size = 0;
    int has_offsets = 0;
    json_error_t fault;
    if (json_unpack_ex(tensor, &fault, JSON_STRICT, "{so s?s s?o s?I s?b}", "shape", &shape,
                       "dtype", &dtype, "axis", &axis, "block_size", &block_size, "offset",
                       &has_offsets) != 0) {
        return MALFORMED(error, "an input: %s", fault.text);
    }
    bool ok = json_is_array(shape) && json_array_size(shape) <= PLUMB_MAX_RANK;
    view->present = true;
    view->rank = ok ? (int)json_array_size(shape) : 0;
    for (int i = 0; i < view->rank; i++) {
        ok = ok && json_is_integer(json_array_get(shape, i));
        view->shape[i] = json_integer_value(json_array_get(shape, i));
    }
    if (!ok) {
        return MALFORMED(error, "a shape is a list of at most %d integers", PLUMB_MAX_RANK);
    }
    const json_int_t scaled = json_is_integer(axis) ? json_integer_value(axis) : -1;
    if (!json_is_null(axis) && (scaled < 0 || scaled >= view->rank)) {
        return MALFORMED(error, "an input's axis is one of its own, counted from 0");
    }
    if (block_size < 0 || (block_size > 0 && scaled < 0)) {
        return MALFORMED(error, "a block_size is positive, and needs an axis");
    }
    view->quantized_axis = (int)scaled;
    view->block_size = block_size;
    view->has_offsets = has_offsets;
    return read_type_name(dtype, view, error);
}

/* As in a case, a tensor that names no type follows the first input. */
static bool read_tensors(json_t *inputs, const char *output_dtype, ref_problem *problem,
                         ref_error *error) {
    if (!json_is_array(inputs) || json_array_size(inputs) > REF_MAX_INPUTS) {
        return MALFORMED(error, "inputs is a list of at most %d tensors", REF_MAX_INPUTS);
    }
    problem->input_count = (int)json_array_size(inputs);
    bool ok = true;
    for (int turn = 0; ok && turn < TENSOR_SLOTS; turn++) {
        const int slot = slot_in_typing_order(problem->op, turn);
        const plumb_dtype first =
            slot > problem->op->main_input ? ref_main_input(problem)->dtype : REF_DEFAULT_DTYPE;
        ref_view *view = SLOT_VIEW(problem, slot);
        *view = (ref_view){.present = slot > OUTPUT_SLOT,
                           .dtype = default_dtype_of(problem, slot, first),
                           .quantized_axis = -1};
        json_t *tensor = json_array_get(inputs, slot);
        ok = slot == OUTPUT_SLOT
                 ? read_type_name(output_dtype, view, error)
                 : !tensor || json_is_null(tensor) || read_input(tensor, view, error);
    }
    return ok;
}

/* JSON has no infinity or NaN, so those come as text. */
static bool read_json_real(const json_t *value, double *real) {
    static const char *const specials[] = {"inf", "-inf", "nan", NULL};
    const char *text = json_string_value(value);
    *real = text ? strtod(text, NULL) : json_number_value(value);
    return text ? find_word(specials, text) >= 0 : json_is_number(value);
}

static bool read_value(const json_t *value, ref_attribute *attribute, int place) {
    const ref_attribute_spec *spec = attribute->spec;
    if (spec->words) {
        const char *word = json_string_value(value);
        attribute->ints[place] = word ? find_word(spec->words, word) : -1;
        return attribute->ints[place] >= 0;
    }
    if (ref_holds_reals(spec)) {
        return read_json_real(value, &attribute->floats[place]);
    }
    attribute->ints[place] = json_integer_value(value);
    return json_is_integer(value);
}

static bool read_attribute(const char *name, const json_t *value, ref_problem *problem,
                           ref_error *error) {
    const ref_attribute_spec *spec = ref_attribute_named(problem->op, name);
    if (!spec) {
        return MALFORMED(error, "%s has no attribute '%s'", problem->op->name, name);
    }
    const bool list = ref_is_list(spec);
    if (list && (!json_is_array(value) || json_array_size(value) > (size_t)REF_MAX_LIST)) {
        return MALFORMED(error, "%s is a list of at most %d numbers", name, REF_MAX_LIST);
    }
    ref_attribute *attribute = &problem->attributes[problem->attribute_count++];
    *attribute = (ref_attribute){spec, .count = list ? (int)json_array_size(value) : 1};
    for (int i = 0; i < attribute->count; i++) {
        if (!read_value(list ? json_array_get(value, i) : value, attribute, i)) {
            return MALFORMED(error, "%s takes no such value; see 'plumbline ops %s'", name,
                             problem->op->name);
        }
    }
    return true;
}

static bool read_question(json_t *question, ref_problem *problem, ref_error *error) {
    const char *name = NULL;
    const char *dtype = NULL;
    json_t *inputs = NULL;
    json_t *attributes = NULL;
    json_int_t output_count = 1;
    json_error_t fault;
    if (json_unpack_ex(question, &fault, JSON_STRICT, "{ss so s?o s?{s?s} s?I}", "op", &name,
                       "inputs", &inputs, "attributes", &attributes, "output", "dtype", &dtype,
                       "output_count", &output_count) != 0) {
        return MALFORMED(error, "%s", fault.text);
    }
    if (output_count < 1 || output_count > REF_MAX_OUTPUTS) {
        return MALFORMED(error, "output_count is from 1 to %d", REF_MAX_OUTPUTS);
    }
    problem->later_output_count = (int)output_count - 1;
    problem->op = find_operator(name);
    if (!problem->op) {
        return MALFORMED(error, "unknown operator '%s'", name);
    }
    if (attributes && !json_is_object(attributes)) {
        return MALFORMED(error, "attributes is an object");
    }
    json_t *value;
    json_object_foreach (attributes, name, value) {
        if (!read_attribute(name, value, problem, error)) {
            return false;
        }
    }
    return read_tensors(inputs, dtype, problem, error);
}

static json_t *describe_tensor(const ref_view *view) {
    json_t *shape = json_array();
    for (int axis = 0; axis < view->rank; axis++) {
        json_array_append_new(shape, json_integer(view->shape[axis]));
    }
    return json_pack("{so ss}", "shape", shape, "dtype", ref_dtype_names[view->dtype]);
}

static json_t *describe_output(const ref_problem *problem) {
    json_t *answer = describe_tensor(&problem->output);
    json_t *later = problem->later_output_count > 0 ? json_array() : NULL;
    for (int i = 1; i <= problem->later_output_count; i++) {
        json_array_append_new(later, describe_tensor(&problem->outputs[i]));
    }
    json_object_update_new(
        answer, json_pack("{sb so*}", "disputed", problem->disputed, "later_outputs", later));
    return answer;
}

/* A message quotes the question, and may have been cut inside a character. */
static json_t *describe_error(const char *message) {
    char *printable = text_printable(message, strlen(message));
    json_t *answer = json_pack("{ss}", "error", printable);
    free(printable);
    return answer;
}

static json_t *answer_to(const char *line, size_t length) {
    json_error_t fault;
    json_t *question = json_loadb(line, length, JSON_REJECT_DUPLICATES, &fault);
    if (!question) {
        return describe_error(fault.text);
    }
    ref_problem problem = {0};
    ref_error error;
    const bool read = read_question(question, &problem, &error);
    json_decref(question);
    if (!read) {
        return describe_error(error.text);
    }
    return ref_check(&problem, &error)
               ? describe_output(&problem)
               : json_pack("{ss ss}", "invalid", error.text, "key", error.key);
}

int infer_outputs(void) {
    char *line = NULL;
    size_t room = 0;
    bool written = true;
    for (ssize_t length; written && (length = getline(&line, &room, stdin)) >= 0;) {
        json_t *answer = answer_to(line, length);
        written = json_dumpf(answer, stdout, 0) == 0 && putchar('\n') != EOF && fflush(stdout) == 0;
        json_decref(answer);
    }
    free(line);
    if (ferror(stdin)) {
        perror("plumbline: standard input");
        return STATUS_BAD_INPUT;
    }
    return written ? STATUS_HELD : STATUS_FAILED;
}
