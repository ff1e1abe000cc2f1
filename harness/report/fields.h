/* Reads JSON that may have come from anywhere: a field that is missing or of another type reads
 * as "" or 0. */
#ifndef HARNESS_REPORT_FIELDS_H
#define HARNESS_REPORT_FIELDS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* for each item of a list, or of nothing if it is no list */
#define EACH_ITEM(item, list)                                                                      \
    for (size_t item##_at = 0; ((item) = json_array_get(list, item##_at)) != NULL; item##_at++)

static inline const char *text_of(const json_t *value) {
    const char *text = json_string_value(value);
    return text ? text : "";
}

static inline const char *text_at(const json_t *object, const char *key) {
    return text_of(json_object_get(object, key));
}

static inline bool text_is(const json_t *object, const char *key, const char *text) {
    return strcmp(text_at(object, key), text) == 0;
}

static inline int64_t integer_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline bool flag_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static inline void set_text(json_t *object, const char *key, const char *text) {
    json_object_set_new(object, key, json_string(text));
}

static inline void set_integer(json_t *object, const char *key, int64_t number) {
    json_object_set_new(object, key, json_integer(number));
}

#endif
