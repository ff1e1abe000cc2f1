/* `ops --schema`: a JSON Schema for case files, in draft 7, which editors know best. What the
 * registry and the lists of words say is added to a fixed frame. */
#include <jansson.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/string_map.h"
#include "harness/base/text.h"
#include "harness/cli/commands.h"
#include "harness/os/embed.h"

EMBED(schema_frame, "harness/cli/schema.json");

/* The object under `key`, which is made if there is none. */
static json_t *child(json_t *object, const char *key) {
    if (!json_object_get(object, key)) {
        json_object_set_new(object, key, json_object());
    }
    return json_object_get(object, key);
}

static void add_once(json_t *list, json_t *item) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), item)) {
            return;
        }
    }
    json_array_append(list, item);
}

static json_t *sorted_keys(json_t *object) {
    memory_pool pool = {0};
    string_map keys = {0};
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        string_map_intern(&pool, &keys, json_object_iter_key(at));
    }
    const text_list sorted = string_map_sorted_keys(&pool, &keys);
    json_t *list = json_array();
    for (int64_t i = 0; i < sorted.count; i++) {
        json_array_append_new(list, json_string(sorted.items[i]));
    }
    pool_free(&pool);
    return list;
}

static json_t *reference(const char *name) {
    return json_pack("{ss+}", "$ref", "#/definitions/", name);
}

static json_t *choice_of(const char *const *words) {
    json_t *list = json_array();
    for (; *words; words++) {
        json_array_append_new(list, json_string(*words));
    }
    return json_pack("{so}", "enum", list);
}

static json_t *value_of(const ref_attribute_spec *spec) {
    static const char *const kinds[] = {
        [REF_INT] = "integer", [REF_FLAG] = "integer", [REF_INTS] = "integers",
        [REF_FLOAT] = "real",  [REF_FLOATS] = "reals", [REF_ELEMENT] = "real"};
    if (spec->kind == REF_WORDS) {
        return json_pack("{ss so}", "type", "array", "items", choice_of(spec->words));
    }
    return spec->kind == REF_WORD ? choice_of(spec->words) : reference(kinds[spec->kind]);
}

/* Lets a case state the key at its top, or list values for it under `matrix`. */
static void add_key(json_t *schema, const char *key, json_t *value, const char *about) {
    json_t *top = child(schema, "properties");
    json_t *item = json_pack("{s[O {ss} o]}", "anyOf", value, "type", "null", reference("range"));
    json_object_set_new(
        top, key,
        json_pack("{ss s[O {ss}]}", "description", about, "anyOf", value, "type", "null"));
    json_object_set_new(child(child(top, "matrix"), "properties"), key,
                        json_pack("{ss s{ss} s{sO si} so}", "description", about, "if", "type",
                                  "array", "then", "items", item, "minItems", 1, "else", item));
}

/* Refuses all keys but the common ones and these. */
static void close_keys(json_t *schema, json_t *attributes) {
    json_t *names = json_pack("{s[o]}", "anyOf", reference("common-key"));
    if (json_object_size(attributes) > 0) {
        json_array_append_new(json_object_get(names, "anyOf"),
                              json_pack("{so}", "enum", sorted_keys(attributes)));
    }
    json_object_set(schema, "propertyNames", names);
    json_object_set_new(child(child(schema, "properties"), "matrix"), "propertyNames", names);
}

static json_t *inputs_of(const ref_operator *op) {
    json_t *ports = json_array();
    bool variadic = false;
    for (int i = 0; i < REF_MAX_INPUTS && op->inputs[i].name; i++) {
        const ref_tensor_spec *port = &op->inputs[i];
        json_array_append_new(ports,
                              json_pack("{ss++}", "description", port->name, ": ", port->about));
        variadic = port->flags & REF_VARIADIC;
    }
    return json_pack("{so sb}", "items", ports, "additionalItems", variadic);
}

/* Notes each attribute's values in `every`, under its name. */
static json_t *rule_for(const ref_operator *op, json_t *every) {
    json_t *rule = json_pack("{s{so}}", "properties", "inputs", inputs_of(op));
    json_t *own = json_object();
    for (const ref_attribute_spec *const *each = op->attributes; each && *each; each++) {
        const ref_attribute_spec *spec = *each;
        char *about = text_format("%s (%s%s)", spec->about, spec->fallback.text ? "default " : "",
                                  spec->fallback.text ? spec->fallback.text : "required");
        json_t *value = value_of(spec);
        add_key(rule, spec->name, value, about);
        json_object_set(own, spec->name, value);
        json_object_set_new(child(every, spec->name), op->name, value);
        free(about);
    }
    close_keys(rule, own);
    json_decref(own);
    return json_pack("{s{s[s] s{s{ss}}} so}", "if", "required", "op", "properties", "op", "const",
                     op->name, "then", rule);
}

/* With `op` in the matrix, an attribute may be any operator's. */
static json_t *rule_for_any(json_t *every) {
    json_t *rule = json_object();
    const char *name;
    const char *op;
    json_t *by_operator;
    json_t *value;
    json_object_foreach (every, name, by_operator) {
        json_t *values = json_array();
        json_object_foreach (by_operator, op, value) {
            add_once(values, value);
        }
        json_t *any = json_pack("{so}", "anyOf", values);
        add_key(rule, name, any, "An attribute of the operators in the matrix.");
        json_decref(any);
    }
    close_keys(rule, every);
    return json_pack("{s{s[s]} so}", "if", "required", "op", "else", rule);
}

static void add_operators(json_t *definitions) {
    json_t *names = json_array();
    json_t *rules = json_object_get(json_object_get(definitions, "case"), "allOf");
    json_t *every = json_object();
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        json_array_append_new(
            names, json_pack("{ss ss}", "const", (*op)->name, "description", (*op)->about));
        json_array_append_new(rules, rule_for(*op, every));
    }
    json_array_append_new(rules, rule_for_any(every));
    json_object_set_new(child(definitions, "op"), "anyOf", names);
    json_decref(every);
}

void print_schema(void) {
    static const struct {
        const char *name;
        const char *const *words;
    } lists[] = {{"dtype", ref_dtype_names},     {"layout", layout_words},
                 {"fill-word", fill_words},      {"memory-word", memory_words},
                 {"lifecycle", lifecycle_words}, {"schedule", schedule_words},
                 {"invalid", invalid_words},     {"scale-dtype", ref_scale_dtype_names}};
    json_t *schema = must(json_loads(schema_frame, 0, NULL));
    json_t *definitions = json_object_get(schema, "definitions");
    json_t *one_case = json_object_get(definitions, "case");
    for (int i = 0; i < COUNT_OF(lists); i++) {
        json_object_update_new(child(definitions, lists[i].name), choice_of(lists[i].words));
    }
    for (const char *const *key = setting_words; *key; key++) {
        json_t *value = reference(*key);
        const json_t *about = json_object_get(json_object_get(definitions, *key), "description");
        add_key(one_case, *key, value, json_string_value(about));
        json_decref(value);
    }
    json_array_append_new(
        json_object_get(json_object_get(definitions, "common-key"), "anyOf"),
        json_pack("{so}", "enum", sorted_keys(json_object_get(one_case, "properties"))));
    add_operators(definitions);
    json_dumpf(schema, stdout, JSON_INDENT(1));
    putchar('\n');
    json_decref(schema);
}
