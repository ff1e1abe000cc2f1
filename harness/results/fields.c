#include "harness/results/fields.h"

#include <math.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "ref/view.h"

double number_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_string(value) ? strtod(text_of(value), NULL) : json_number_value(value);
}

int64_t element_count(const json_t *tensor) {
    double count = 1;
    const json_t *extent;
    EACH_ITEM (extent, json_object_get(tensor, "shape")) {
        count = fmin(count * fabs(json_number_value(extent)), REF_MAX_ELEMENTS);
    }
    return (int64_t)count;
}

json_t *child(json_t *object, const char *key) {
    json_t *found = json_object_get(object, key);
    if (!found) {
        found = must(json_object());
        set_field(object, key, found);
    }
    return found;
}

void add_to(json_t *object, const char *key, int64_t amount) {
    json_t *sum = json_object_get(object, key);
    if (sum) {
        json_integer_set(sum, json_integer_value(sum) + amount);
    } else {
        set_integer(object, key, amount);
    }
}

void add_once(json_t *list, json_t *item) {
    bool listed = !item;
    const json_t *other;
    EACH_ITEM (other, list) {
        listed = listed || json_equal(other, item);
    }
    if (!listed) {
        json_array_append(list, item);
    }
}

void sort_list(json_t *list, int (*compare)(const void *, const void *)) {
    const size_t count = json_array_size(list);
    json_t **items = allocate(count, sizeof(json_t *));
    for (size_t i = 0; i < count; i++) {
        items[i] = json_incref(json_array_get(list, i));
    }
    qsort(items, count, sizeof(json_t *), compare);
    for (size_t i = 0; i < count; i++) {
        json_array_set_new(list, i, items[i]);
    }
    free(items);
}

static int compare_texts(const void *a, const void *b) {
    return strverscmp(text_of(*(json_t *const *)a), text_of(*(json_t *const *)b));
}

json_t *sorted_keys(const json_t *object) {
    json_t *keys = json_array();
    const char *key;
    const json_t *value;
    json_object_foreach ((json_t *)object, key, value) {
        json_array_append_new(keys, json_string(key));
    }
    sort_list(keys, compare_texts);
    return keys;
}

void write_setting(FILE *out, const json_t *value) {
    const char *separator = "";
    const char *key;
    const json_t *item;
    if (json_is_array(value)) {
        fputc('[', out);
        EACH_ITEM (item, value) {
            fputs(item_at ? ", " : "", out);
            write_setting(out, item);
        }
        fputc(']', out);
    } else if (json_is_object(value)) {
        fputc('{', out);
        json_object_foreach ((json_t *)value, key, item) {
            fprintf(out, "%s%s: ", separator, key);
            write_setting(out, item);
            separator = ", ";
        }
        fputc('}', out);
    } else if (json_is_integer(value)) {
        fprintf(out, "%lld", json_integer_value(value));
    } else if (json_is_real(value)) {
        fprintf(out, "%g", json_real_value(value));
    } else {
        fputs(text_of(value), out);
    }
}
