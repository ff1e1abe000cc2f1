/* Reads JSON that may have come from anywhere: a field that is missing or of another type reads
 * as "" or 0. */
#ifndef HARNESS_RESULTS_FIELDS_H
#define HARNESS_RESULTS_FIELDS_H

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

/* Takes over the value. The key must be valid UTF-8. */
static inline void set_field(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
}

static inline void set_text(json_t *object, const char *key, const char *text) {
    set_field(object, key, json_string(text));
}

static inline void set_integer(json_t *object, const char *key, int64_t number) {
    set_field(object, key, json_integer(number));
}

/* A number, which may be the text "nan", "inf" or "-inf". */
double number_at(const json_t *object, const char *key);

/* Of a tensor in a record's settings. */
int64_t element_count(const json_t *tensor);

/* The object under `key`, which is made if there is none. */
json_t *child(json_t *object, const char *key);

/* Adds to the integer under `key`, which starts at 0. */
void add_to(json_t *object, const char *key, int64_t amount);

/* Appends an item that is neither NULL nor equal to one in the list. */
void add_once(json_t *list, json_t *item);

/* A list of the object's keys in order. */
json_t *sorted_keys(const json_t *object);

/* Sorts a list in place. `compare` is given pointers to the items' pointers. */
void sort_list(json_t *list, int (*compare)(const void *, const void *));

/* Writes a setting as a case file would have it. */
void write_setting(FILE *out, const json_t *value);

#endif
