#include "harness/results/fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const field_type text_type = {TYPE_TEXT, .size = sizeof(const char *)};
const field_type integer_type = {TYPE_INTEGER, .size = sizeof(int64_t)};
const field_type real_type = {TYPE_REAL, .size = sizeof(double)};
const field_type flag_type = {TYPE_FLAG, .size = sizeof(bool)};
const field_type any_type = {TYPE_ANY, .size = sizeof(any_value)};
const field_type optional_integer_type = {TYPE_OPTIONAL, sizeof(optional_integer),
                                          .item = &integer_type};
const field_type optional_real_type = {TYPE_OPTIONAL, sizeof(optional_real), .item = &real_type};
const field_type text_list_type = {TYPE_LIST, sizeof(text_list), .item = &text_type};
const field_type integer_list_type = {TYPE_LIST, sizeof(integer_list), .item = &integer_type};

/* Every list, and a map, begins like this one. */
typedef LIST_OF(char) byte_list;

static byte_list list_at(const char *at) {
    byte_list list;
    memcpy(&list, at, sizeof list);
    return list;
}

static const char *pointer_at(const char *at) {
    const char *pointer;
    memcpy(&pointer, at, sizeof pointer);
    return pointer;
}

static value_list others_of(const field_type *type, const char *object) {
    return type->others ? *(const value_list *)(object + type->others) : (value_list){0};
}

static const field_row *field_named(const field_type *type, const char *name) {
    for (const field_row *row = type->fields; row->name; row++) {
        if (*row->name == *name && strcmp(row->name, name) == 0) {
            return row;
        }
    }
    return NULL;
}

static bool is_empty(const field_type *type, const char *at) {
    switch (type->kind) {
    case TYPE_TEXT:
        return !pointer_at(at) || !*pointer_at(at);
    case TYPE_INTEGER:
        return *(const int64_t *)at == 0;
    case TYPE_REAL:
        return *(const double *)at == 0;
    case TYPE_FLAG:
        return !*(const bool *)at;
    case TYPE_WORD:
        return !type->words[*(const int *)at];
    case TYPE_ANY:
        return ((const any_value *)at)->kind == ANY_ABSENT;
    case TYPE_OPTIONAL:
        return !*(const bool *)(at + type->item->size);
    case TYPE_POINTER:
    case TYPE_POINTER_OR_NULL:
        return !pointer_at(at);
    case TYPE_LIST:
    case TYPE_MAP:
        return !list_at(at).items;
    default:
        return false;
    }
}

/* The memory is zeroed already. */
static void make_empty(const field_type *type, char *at) {
    if (type->kind == TYPE_TEXT) {
        *(const char **)at = "";
    }
    while (type->kind == TYPE_WORD && !is_empty(type, at)) {
        ++*(int *)at;
    }
    for (const field_row *row = type->fields; row && row->name; row++) {
        make_empty(row->type, at + row->offset);
    }
}

void *fields_new(memory_pool *pool, const field_type *type) {
    char *object = pool_allocate(pool, type->size);
    make_empty(type, object);
    return object;
}

static any_value list_to_value(memory_pool *pool, const field_type *item, byte_list list) {
    any_value value = {.kind = ANY_LIST};
    LIST_ALLOCATE(pool, value.children, list.count);
    for (int64_t i = 0; i < list.count; i++) {
        value.children.items[i] = fields_to_value(pool, item, list.items + i * item->size);
    }
    return value;
}

static any_value map_to_value(memory_pool *pool, const field_type *item, const string_map *map) {
    any_value value = {.kind = ANY_MAPPING};
    map_entry entry;
    EACH_ITEM (entry, *map) {
        add_member(pool, &value.children, entry.key, fields_to_value(pool, item, entry.value));
    }
    return value;
}

static any_value struct_to_value(memory_pool *pool, const field_type *type, const char *object) {
    const value_list others = others_of(type, object);
    any_value value = {.kind = ANY_MAPPING};
    for (const field_row *row = type->fields; row->name; row++) {
        const char *at = object + row->offset;
        if (!is_empty(row->type, at) ||
            (row->written == ALWAYS && find_member(others, row->name).kind == ANY_ABSENT)) {
            add_member(pool, &value.children, row->name, fields_to_value(pool, row->type, at));
        }
    }
    any_value other;
    EACH_ITEM (other, others) {
        const field_row *row = field_named(type, other.key);
        if (!row || is_empty(row->type, object + row->offset)) {
            add_member(pool, &value.children, other.key, other);
        }
    }
    return value;
}

any_value fields_to_value(memory_pool *pool, const field_type *type, const void *object) {
    static const any_value null = {.kind = ANY_NULL};
    switch (type->kind) {
    case TYPE_TEXT:
        return any_text(pointer_at(object) ? pointer_at(object) : "");
    case TYPE_INTEGER:
        return any_integer(*(const int64_t *)object);
    case TYPE_REAL:
        return any_real(*(const double *)object);
    case TYPE_FLAG:
        return (any_value){ANY_FLAG, .flag = *(const bool *)object};
    case TYPE_WORD:
        return is_empty(type, object) ? null : any_text(type->words[*(const int *)object]);
    case TYPE_ANY:
        return *(const any_value *)object;
    case TYPE_OPTIONAL:
        return fields_to_value(pool, type->item, object);
    case TYPE_POINTER:
    case TYPE_POINTER_OR_NULL:
        return pointer_at(object) ? fields_to_value(pool, type->item, pointer_at(object)) : null;
    case TYPE_LIST:
        return list_to_value(pool, type->item, list_at(object));
    case TYPE_MAP:
        return map_to_value(pool, type->item, object);
    default:
        return struct_to_value(pool, type, object);
    }
}

/* Each of these leaves the member as it is, and returns false, if the value has another type. */
static bool read_member(memory_pool *pool, const field_type *type, any_value value, char *at);

static bool read_exactly(any_value value, any_kind kind, char *at, size_t size) {
    if (value.kind == kind) {
        memcpy(at, &value.children, size);
    }
    return value.kind == kind;
}

static bool read_real(any_value value, double *real) {
    if (value.kind == ANY_REAL || value.kind == ANY_INTEGER) {
        *real = value.kind == ANY_REAL ? value.real : (double)value.integer;
        return true;
    }
    const double named = value.kind == ANY_TEXT ? strtod(value.text, NULL) : 0;
    const bool fits = any_equal(value, any_real(named));
    *real = fits ? named : *real;
    return fits;
}

static bool read_word(const char *const *words, any_value value, int *number) {
    for (int i = 0; words[i]; i++) {
        if (any_equal(value, any_text(words[i]))) {
            *number = i;
            return true;
        }
    }
    return false;
}

static bool read_pointer(memory_pool *pool, const field_type *type, any_value value, char *at) {
    const void *object = fields_from_value(pool, type->item, value);
    memcpy(at, &object, sizeof object);
    return object || (type->kind == TYPE_POINTER_OR_NULL && value.kind == ANY_NULL);
}

static bool read_list(memory_pool *pool, const field_type *item, any_value value, char *at) {
    const value_list values = items_of(value);
    const byte_list list = {values.count, pool_items(pool, values.count, item->size)};
    bool fits = value.kind == ANY_LIST;
    for (int64_t i = 0; fits && i < list.count; i++) {
        make_empty(item, list.items + i * item->size);
        fits = read_member(pool, item, values.items[i], list.items + i * item->size);
    }
    if (fits) {
        memcpy(at, &list, sizeof list);
    }
    return fits;
}

static bool read_map(memory_pool *pool, const field_type *item, any_value value, string_map *at) {
    const value_list members = members_of(value);
    string_map map = {0};
    LIST_ALLOCATE(pool, map, 0);
    bool fits = value.kind == ANY_MAPPING;
    for (int64_t i = 0; fits && i < members.count; i++) {
        char *slot = string_map_add(pool, &map, members.items[i].key, item->size);
        make_empty(item, slot);
        fits = read_member(pool, item, members.items[i], slot);
    }
    if (fits) {
        *at = map;
    }
    return fits;
}

static bool read_struct(memory_pool *pool, const field_type *type, any_value value, char *object) {
    const value_list members = members_of(value);
    any_value member;
    EACH_ITEM (member, members) {
        const field_row *row = field_named(type, member.key);
        const bool will_be_written =
            row && read_member(pool, row->type, member, object + row->offset) &&
            (row->written == ALWAYS || !is_empty(row->type, object + row->offset));
        if (!will_be_written) {
            add_member(pool, (value_list *)(object + type->others), member.key, member);
        }
    }
    return value.kind == ANY_MAPPING;
}

static bool read_member(memory_pool *pool, const field_type *type, any_value value, char *at) {
    switch (type->kind) {
    case TYPE_TEXT:
        return read_exactly(value, ANY_TEXT, at, type->size);
    case TYPE_INTEGER:
        return read_exactly(value, ANY_INTEGER, at, type->size);
    case TYPE_REAL:
        return read_real(value, (double *)at);
    case TYPE_FLAG:
        return read_exactly(value, ANY_FLAG, at, type->size);
    case TYPE_WORD:
        return read_word(type->words, value, (int *)at);
    case TYPE_ANY:
        *(any_value *)at = value;
        return true;
    case TYPE_OPTIONAL:
        return *(bool *)(at + type->item->size) = read_member(pool, type->item, value, at);
    case TYPE_POINTER:
    case TYPE_POINTER_OR_NULL:
        return read_pointer(pool, type, value, at);
    case TYPE_LIST:
        return read_list(pool, type->item, value, at);
    case TYPE_MAP:
        return read_map(pool, type->item, value, (string_map *)at);
    default:
        return read_struct(pool, type, value, at);
    }
}

void *fields_from_value(memory_pool *pool, const field_type *type, any_value value) {
    char *object = fields_new(pool, type);
    return read_member(pool, type, value, object) ? object : NULL;
}

void *fields_copy(memory_pool *pool, const field_type *type, const void *object) {
    return fields_from_value(pool, type, fields_to_value(pool, type, object));
}

bool fields_equal(const field_type *type, const void *a, const void *b) {
    memory_pool scratch = {0};
    const any_value x = fields_to_value(&scratch, type, a);
    const bool equal = any_equal(x, fields_to_value(&scratch, type, b));
    pool_free(&scratch);
    return equal;
}

void fields_fill_gaps(memory_pool *pool, const field_type *type, void *into, const void *from) {
    for (const field_row *row = type->fields; row->name; row++) {
        if (is_empty(row->type, (char *)into + row->offset)) {
            memcpy((char *)into + row->offset, (const char *)from + row->offset, row->type->size);
        }
    }
    const value_list more = others_of(type, from);
    any_value other;
    EACH_ITEM (other, more) {
        if (find_member(others_of(type, into), other.key).kind == ANY_ABSENT) {
            add_member(pool, (value_list *)((char *)into + type->others), other.key, other);
        }
    }
}
