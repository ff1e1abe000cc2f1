/* What an operator says of an attribute: its kind, its default and its domain. The shared check
 * enforces the domain, so values that are drawn from it leave only the shape rule to be met. */
#ifndef REF_ATTRIBUTE_H
#define REF_ATTRIBUTE_H

#include <stddef.h>

#include "ref/box.h"

#define REF_MAX_LIST (2 * PLUMB_MAX_RANK)

/* A window slides over the axes of the first input from 2 on, of which there are 1 to so many. */
#define REF_MAX_SPATIAL 3

typedef enum {
    REF_INT,
    REF_FLAG, /* 0 or 1. */
    REF_INTS,
    REF_FLOAT, /* Rounded to f32, as ONNX stores it. */
    REF_FLOATS,
    REF_ELEMENT, /* A real value, rounded to the first input's type; to f32 if that is quantized. */
    REF_WORD,
    REF_WORDS /* A backend gets them as one text, joined by commas. */
} ref_attribute_kind;

typedef struct {
    const char *text; /* For people to read. NULL if the attribute is required. */
    bool is_constant; /* Otherwise it follows from the problem, or absence has a meaning. */
    double value;     /* Of each element, for a list. A word is its position. */
} ref_default;

/* What a list has one value for, or two. */
typedef enum {
    REF_ANY_LENGTH,
    REF_PER_AXIS, /* Of the first input. */
    REF_PER_SPATIAL_AXIS,
    REF_PER_OUTPUT_AXIS, /* So the list decides the output's rank. */
    REF_PER_ITEM         /* Of another list. If that is not stated, as REF_PER_AXIS. */
} ref_length_rule;

typedef enum {
    REF_ANY_VALUE,
    REF_IN_RANGE,
    REF_NONZERO,
    REF_POSITIVE,
    REF_AXIS,        /* Of the first input; a negative one counts from the end. None twice. */
    REF_PERMUTATION, /* The same, but none is negative. */
    REF_LIMITS,      /* Two numbers, the lower first. */
    REF_GROUP_COUNT  /* Divides the first input's channels, and the second's first extent. */
} ref_value_rule;

struct ref_problem;

typedef struct {
    const char *name;
    ref_attribute_kind kind;
    const char *about;
    ref_default fallback;

    ref_length_rule length;
    const char *other_list; /* Of REF_PER_ITEM. */
    bool both_ends;         /* Twice as long: all the values before, then all those after. */

    ref_value_rule values;
    int64_t least, most;      /* Of REF_IN_RANGE. */
    bool positive_in_use;     /* ONNX allows any real number, but no model has one below 0. */
    const char *const *words; /* The choices of a REF_WORD, default first, then NULL. */
    const char *refusal;      /* If not NULL, what to say of a value outside the domain. */

    int onnx_input;        /* If not 0, an ONNX node takes it as the input at this position. */
    bool is_extension;     /* ONNX does not know it. */
    const char *onnx_name; /* If not NULL, what backends call it: a case has that key already. */
    /* If not NULL, whether it has a meaning in a problem. Its default is resolved only then. */
    bool (*applies)(const struct ref_problem *problem);
} ref_attribute_spec;

/* Fields of a ref_attribute_spec. */
#define REF_REQUIRED .fallback.text = NULL
#define REF_DEFAULT(number) .fallback = {#number, true, number}
#define REF_DEFAULT_WORD(first, choices) .fallback = {first, true, 0}, .words = (choices)
#define REF_IF_ABSENT(meaning) .fallback = {meaning, false, 0}
#define REF_PER_ITEM_OF(list) .length = REF_PER_ITEM, .other_list = (list)
#define REF_BETWEEN(low, high) .values = REF_IN_RANGE, .least = (low), .most = (high)
#define REF_AT_LEAST(low) REF_BETWEEN(low, REF_MAX_ELEMENTS)

typedef struct {
    const ref_attribute_spec *spec;
    int count;
    int64_t ints[REF_MAX_LIST]; /* A word is its position among the choices. */
    double floats[REF_MAX_LIST];
} ref_attribute;

static inline const char *ref_backend_name_of(const ref_attribute_spec *spec) {
    return spec->onnx_name ? spec->onnx_name : spec->name;
}

static inline bool ref_is_list(const ref_attribute_spec *spec) {
    return spec->kind == REF_INTS || spec->kind == REF_FLOATS || spec->kind == REF_WORDS;
}

static inline bool ref_holds_reals(const ref_attribute_spec *spec) {
    return spec->kind == REF_FLOAT || spec->kind == REF_FLOATS || spec->kind == REF_ELEMENT;
}

static inline bool ref_holds_axes(const ref_attribute_spec *spec) {
    return spec->values == REF_AXIS || spec->values == REF_PERMUTATION;
}

#endif
