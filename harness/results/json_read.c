#include <jansson.h>

#include "harness/results/json.h"

static any_value value_of(memory_pool *pool, json_t *json);

static any_value list_of(memory_pool *pool, json_t *array) {
    any_value list = {.kind = ANY_LIST};
    LIST_ALLOCATE(pool, list.children, (int64_t)json_array_size(array));
    for (int64_t i = 0; i < list.children.count; i++) {
        list.children.items[i] = value_of(pool, json_array_get(array, i));
    }
    return list;
}

static any_value mapping_of(memory_pool *pool, json_t *object) {
    any_value mapping = {.kind = ANY_MAPPING};
    LIST_ALLOCATE(pool, mapping.children, (int64_t)json_object_size(object));
    any_value *member = mapping.children.items;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        *member = value_of(pool, json_object_iter_value(at));
        member++->key = pool_text(pool, json_object_iter_key(at));
    }
    return mapping;
}

static any_value value_of(memory_pool *pool, json_t *json) {
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return mapping_of(pool, json);
    case JSON_ARRAY:
        return list_of(pool, json);
    case JSON_STRING:
        return any_text(pool_text(pool, json_string_value(json)));
    case JSON_INTEGER:
        return any_integer(json_integer_value(json));
    case JSON_REAL:
        return any_real(json_real_value(json));
    case JSON_NULL:
        return (any_value){.kind = ANY_NULL};
    default:
        return (any_value){ANY_FLAG, .flag = json_is_true(json)};
    }
}

void *read_json(memory_pool *pool, const field_type *type, const char *text, size_t length) {
    json_t *json = json_loadb(text, length, 0, NULL);
    const any_value value = json ? value_of(pool, json) : (any_value){0};
    json_decref(json);
    return fields_from_value(pool, type, value);
}
