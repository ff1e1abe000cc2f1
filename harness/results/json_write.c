#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/results/json.h"

/* A text from the environment need not be UTF-8, and is no reason to lose its record. */
static json_t *string_of(const char *text) {
    json_t *string = json_string(text);
    if (!string) {
        char *ascii = must(strdup(text));
        for (char *at = ascii; *at; at++) {
            *at = (char)(*at & 0x80 ? '?' : *at);
        }
        string = json_string(ascii);
        free(ascii);
    }
    return string;
}

static json_t *json_of(const any_value *value);

static json_t *array_of(value_list items) {
    json_t *array = must(json_array());
    for (int64_t i = 0; i < items.count; i++) {
        json_array_append_new(array, must(json_of(&items.items[i])));
    }
    return array;
}

static json_t *object_of(value_list members) {
    json_t *object = must(json_object());
    for (int64_t i = 0; i < members.count; i++) {
        json_object_set_new(object, members.items[i].key, must(json_of(&members.items[i])));
    }
    return object;
}

static json_t *json_of(const any_value *value) {
    switch (value->kind) {
    case ANY_FLAG:
        return json_boolean(value->flag);
    case ANY_INTEGER:
        return json_integer(value->integer);
    case ANY_REAL:
        return json_real(value->real);
    case ANY_TEXT:
        return string_of(value->text);
    case ANY_LIST:
        return array_of(value->children);
    case ANY_MAPPING:
        return object_of(value->children);
    default:
        return json_null();
    }
}

char *json_text(any_value value, json_style style) {
    json_t *json = json_of(&value);
    char *text = must(json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(style.digits) |
                                           (style.sorted ? JSON_SORT_KEYS : 0)));
    json_decref(json);
    return text;
}

int64_t write_json_line(FILE *out, const field_type *type, const void *object, int digits) {
    memory_pool scratch = {0};
    char *text = json_text(fields_to_value(&scratch, type, object), (json_style){.digits = digits});
    const int written = fprintf(out, "%s\n", text);
    free(text);
    pool_free(&scratch);
    return written;
}
