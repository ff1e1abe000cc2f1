/* A value whose form no struct can fix: an attribute, the `when` of a known failure, or a field
 * that a later release has added. It lives in a pool, and does not own its texts. */
#ifndef HARNESS_RESULTS_VALUE_H
#define HARNESS_RESULTS_VALUE_H

#include <stdio.h>

#include "harness/base/pool.h"

typedef enum {
    ANY_ABSENT,
    ANY_NULL,
    ANY_FLAG,
    ANY_INTEGER,
    ANY_REAL, /* Finite. */
    ANY_TEXT,
    ANY_LIST,
    ANY_MAPPING
} any_kind;

typedef struct any_value any_value;
typedef LIST_OF(any_value) value_list;

struct any_value {
    any_kind kind;
    const char *key; /* In a mapping. */
    union {
        bool flag;
        int64_t integer;
        double real;
        const char *text;
        value_list children;
    };
};

static inline any_value any_integer(int64_t integer) {
    return (any_value){ANY_INTEGER, .integer = integer};
}

static inline any_value any_text(const char *text) {
    return (any_value){ANY_TEXT, .text = text};
}

/* NaN and the infinities, which JSON lacks, become the texts nan, inf and -inf. */
any_value any_real(double real);
any_value any_integers(memory_pool *pool, const int64_t *numbers, int64_t count);

/* The items of a list. Any other value has none. */
static inline value_list items_of(any_value value) {
    return value.kind == ANY_LIST ? value.children : (value_list){0};
}

/* The same for a mapping. */
static inline value_list members_of(any_value value) {
    return value.kind == ANY_MAPPING ? value.children : (value_list){0};
}

/* Absent if there is none. */
any_value find_member(value_list members, const char *key);

/* The key must be new. */
void add_member(memory_pool *pool, value_list *members, const char *key, any_value value);

/* The order of a mapping does not count. */
bool any_equal(any_value a, any_value b);

/* Writes a value as a case file would have it. */
void write_setting(FILE *out, any_value value);

#endif
