#include "harness/results/value.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

any_value any_real(double real) {
    return isfinite(real) ? (any_value){ANY_REAL, .real = real}
                          : any_text(isnan(real) ? "nan"
                                     : real > 0  ? "inf"
                                                 : "-inf");
}

any_value any_integers(memory_pool *pool, const int64_t *numbers, int64_t count) {
    any_value list = {.kind = ANY_LIST};
    LIST_ALLOCATE(pool, list.children, count);
    for (int64_t i = 0; i < count; i++) {
        list.children.items[i] = any_integer(numbers[i]);
    }
    return list;
}

any_value find_member(value_list members, const char *key) {
    for (int64_t i = 0; i < members.count; i++) {
        if (strcmp(members.items[i].key, key) == 0) {
            return members.items[i];
        }
    }
    return (any_value){0};
}

void add_member(memory_pool *pool, value_list *members, const char *key, any_value value) {
    value.key = key;
    LIST_APPEND(pool, *members, value);
}

static bool have_equal_children(any_value a, any_value b) {
    bool equal = a.children.count == b.children.count;
    for (int64_t i = 0; equal && i < a.children.count; i++) {
        const any_value x = a.children.items[i];
        const any_value y = b.children.items[i];
        const bool in_step = a.kind == ANY_LIST || strcmp(x.key, y.key) == 0;
        equal = any_equal(x, in_step ? y : find_member(b.children, x.key));
    }
    return equal;
}

bool any_equal(any_value a, any_value b) {
    if (a.kind != b.kind) {
        return false;
    }
    switch (a.kind) {
    case ANY_FLAG:
        return a.flag == b.flag;
    case ANY_INTEGER:
        return a.integer == b.integer;
    case ANY_REAL:
        return a.real == b.real;
    case ANY_TEXT:
        return strcmp(a.text, b.text) == 0;
    case ANY_LIST:
    case ANY_MAPPING:
        return have_equal_children(a, b);
    default:
        return true;
    }
}

void write_setting(FILE *out, any_value value) {
    if (value.kind == ANY_LIST || value.kind == ANY_MAPPING) {
        any_value child;
        fputc(value.kind == ANY_LIST ? '[' : '{', out);
        EACH_ITEM (child, value.children) {
            fputs(child_at ? ", " : "", out);
            if (value.kind == ANY_MAPPING) {
                fprintf(out, "%s: ", child.key);
            }
            write_setting(out, child);
        }
        fputc(value.kind == ANY_LIST ? ']' : '}', out);
    } else if (value.kind == ANY_INTEGER) {
        fprintf(out, "%" PRId64, value.integer);
    } else if (value.kind == ANY_REAL) {
        fprintf(out, "%g", value.real);
    } else if (value.kind == ANY_TEXT) {
        fputs(value.text, out);
    }
}
