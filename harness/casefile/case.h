/* One case: its keys, each fixed or an axis of the matrix. */
#ifndef HARNESS_CASEFILE_CASE_H
#define HARNESS_CASEFILE_CASE_H

#include "harness/casefile/tree.h"
#include "harness/problem/problem.h"

#define MAX_ENTRIES 64
#define DEFAULT_FILLS 3 /* exact, random, and for long sums sparse. */
#define MAX_VARIANTS 10000000
#define MAX_COMBINATIONS 5000000

/* Keys from KEY_LAYOUT to KEY_TIMEOUT say how to run a problem; the others make the problem. */
typedef enum {
    KEY_OP,
    KEY_INPUTS,
    KEY_OUTPUT,
    KEY_OUTPUTS,
    KEY_THEN,
    KEY_DTYPE,
    KEY_FILL,
    KEY_SEED,
    KEY_LAYOUT,
    KEY_THREADS,
    KEY_MEMORY,
    KEY_LIFECYCLE,
    KEY_SCHEDULE,
    KEY_REGION,
    KEY_TIMEOUT,
    KEY_EXTENT,
    KEY_ATTRIBUTE
} key_kind;

/* The keys before KEY_EXTENT, then NULL. */
extern const char *const setting_words[];

/* A value of an axis, or a range of integers, which is never spelt out. */
typedef struct {
    const node *value;
    bool is_range;
    int64_t first;  /* Of a range. */
    int64_t offset; /* Values of the axis before this span. */
} axis_span;

typedef struct {
    const node *key;
    key_kind kind;
    bool in_matrix;
    int64_t count; /* Of values. */
    int64_t span_count;
    axis_span *spans;
} case_entry;

/* The rows of a covering array. Each holds the index of a value for each axis. */
typedef struct {
    int axis_count;
    int entries[MAX_ENTRIES]; /* Of the axes. */
    int32_t *rows;
    int64_t *starts; /* The first row of each problem, then the end. NULL for the full product. */
} selected_rows;

typedef struct exclusions exclusions;

typedef struct {
    position at;
    const node *written; /* The mapping in the file. */
    char *name;
    const char *about, *link; /* Or NULL. */
    const node *tags;         /* A list, a scalar, or NULL. */
    exclusions *exclusions;   /* Or NULL. */
    invalid_policy invalid;
    bool default_fills; /* The last entry is the axis of the fills that nobody wrote. */
    int entry_count;
    case_entry *entries;
    int settings[KEY_EXTENT]; /* The entry of each setting, or -1. */
    int64_t problem_count;    /* Combinations of the axes that make a problem, and */
    int64_t run_count;        /* of the others, in the full product. */
    int cover;                /* The strength, or 0 for the full product. */
    bool asks_for_cover;      /* Even if, with so few axes, that is the full product. */
    selected_rows chosen;
    bool is_checked; /* Its values, and not only its structure. Only then can it be expanded. */
} case_spec;

/* Checks a case's structure, and returns whether it can be expanded, which checks its values. It
 * may have errors even so: the log has them. Takes `default_name`. Free the case either way. */
bool case_read(case_spec *spec, const node *map, char *default_name, diagnostics *log);
void case_free(case_spec *spec);

/* A cover does not choose between the default fills: each of its rows gets them all. */
static inline int case_default_fill_count(const case_spec *spec) {
    return spec->default_fills ? DEFAULT_FILLS : 1;
}

bool case_has_tag(const case_spec *spec, const char *tag);
bool case_may_have_operator(const case_spec *spec, const ref_operator *op);

/* The entry with this key, or -1. */
int case_find(const case_spec *spec, const char *key);

static inline bool says_how_to_run(key_kind kind) {
    return kind >= KEY_LAYOUT && kind <= KEY_TIMEOUT;
}

/* Whether the node is written A..B. */
bool read_range(const node *value, int64_t *first, int64_t *last);

/* A value of an axis, with room for the text of one that comes from a range. */
typedef struct {
    node made;
    char digits[24];
} value_buffer;

const node *entry_value(const case_entry *entry, int64_t index, value_buffer *buffer);

#endif
