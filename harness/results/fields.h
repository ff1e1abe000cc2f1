/* Tables that say under which names the members of a struct are stored. One table serves writing
 * and reading, so a new field is a member and a row.
 *
 * A member is empty if it is 0, false, "", NULL, or a list that was never allocated. An empty one
 * is left out unless its row says ALWAYS, and one that the input lacks reads as empty. What a table
 * does not know, or finds with another type, goes to the struct's `others` and is written again. */
#ifndef HARNESS_RESULTS_FIELDS_H
#define HARNESS_RESULTS_FIELDS_H

#include "harness/base/string_map.h"
#include "harness/results/value.h"

/* For a number that may be absent, and may be 0. */
typedef struct {
    int64_t value;
    bool present;
} optional_integer;

typedef struct {
    double value;
    bool present;
} optional_real;

typedef enum {
    TYPE_TEXT,
    TYPE_INTEGER,
    TYPE_REAL,
    TYPE_FLAG,
    TYPE_WORD, /* An enum. It is empty at the NULL that ends its words. */
    TYPE_ANY,
    TYPE_OPTIONAL,
    TYPE_POINTER,
    TYPE_POINTER_OR_NULL,
    TYPE_LIST,
    TYPE_MAP,
    TYPE_STRUCT
} type_kind;

typedef struct field_type field_type;

typedef struct {
    const char *name;
    size_t offset;
    const field_type *type;
    enum { UNLESS_EMPTY, ALWAYS } written;
} field_row;

struct field_type {
    type_kind kind;
    size_t size;
    const field_type *item;   /* What an optional, a pointer, a list or a map holds. */
    const char *const *words; /* Of an enum. */
    const field_row *fields;  /* Of a struct. The last has no name. */
    size_t others;            /* The offset of its value_list, or 0 if it is only ever written. */
};

extern const field_type text_type, integer_type, real_type, flag_type, any_type;
extern const field_type optional_integer_type, optional_real_type;
extern const field_type text_list_type, integer_list_type;

/* clang-format off */
#define TYPE_OF(member) _Generic((member), \
    const char *: &text_type, char *: &text_type, int64_t: &integer_type, double: &real_type, \
    bool: &flag_type, any_value: &any_type, optional_integer: &optional_integer_type, \
    optional_real: &optional_real_type, text_list: &text_list_type, \
    integer_list: &integer_list_type)

/* Rows. The first two take the type from the member. */
#define FIELD(owner, member, written) FIELD_NAMED(#member, owner, member, written)
#define FIELD_NAMED(name, owner, member, written) \
    {name, offsetof(owner, member), TYPE_OF(((owner *)NULL)->member), written}
#define FIELD_OF_TYPE(owner, member, type, written) \
    {#member, offsetof(owner, member), type, written}

#define STORED_STRUCT(owner, rows, others_member) \
    {TYPE_STRUCT, sizeof(owner), .fields = (rows), .others = offsetof(owner, others_member)}
#define WRITTEN_STRUCT(owner, rows) {TYPE_STRUCT, sizeof(owner), .fields = (rows)}

#define POINTER_TO(type) (&(const field_type){TYPE_POINTER, sizeof(void *), .item = (type)})
#define POINTER_OR_NULL(type) \
    (&(const field_type){TYPE_POINTER_OR_NULL, sizeof(void *), .item = (type)})
#define LIST_TYPE(type) (&(const field_type){TYPE_LIST, sizeof(text_list), .item = (type)})
#define MAP_TYPE(type) (&(const field_type){TYPE_MAP, sizeof(string_map), .item = (type)})
#define WORD_TYPE(list) (&(const field_type){TYPE_WORD, sizeof(int), .words = (list)})
/* clang-format on */

/* An empty one, whose texts are "" and not NULL. */
void *fields_new(memory_pool *pool, const field_type *type);

/* These three share their texts with what they are given. The second is NULL unless the value is a
 * mapping. */
any_value fields_to_value(memory_pool *pool, const field_type *type, const void *object);
void *fields_from_value(memory_pool *pool, const field_type *type, any_value value);
void *fields_copy(memory_pool *pool, const field_type *type, const void *object);

bool fields_equal(const field_type *type, const void *a, const void *b);

/* Gives a struct's empty members, and the others that it lacks, the values that `from` has. */
void fields_fill_gaps(memory_pool *pool, const field_type *type, void *into, const void *from);

#endif
