/* The `settings` of a record: a variant under the keys of a case file. Types and the like are
 * words and not enums, since stored results may have ones that this build does not know. */
#ifndef HARNESS_RESULTS_SETTINGS_H
#define HARNESS_RESULTS_SETTINGS_H

#include "harness/problem/problem.h"
#include "harness/results/fields.h"

typedef struct {
    integer_list shape;
    const char *dtype;
    const char *layout;     /* This and the next two only if the tensor has its own. */
    any_value memory, fill; /* A word, or a mapping. */
    optional_real scale;    /* In a failure: the first scale and zero point, */
    optional_integer zero_point;
    optional_integer axis; /* and the axis if there are more. With blocks, always the axis. */
    int64_t block_size;
    const char *scale_dtype, *offset; /* Empty unless the case has them. The second is a word. */
    value_list others;
} tensor_settings;

typedef struct {
    integer_list start, shape;
    value_list others;
} region_settings;

typedef struct {
    LIST_OF(tensor_settings *) inputs;  /* NULL for one that is left out. */
    tensor_settings *output;            /* NULL if an invalid problem has none. */
    LIST_OF(tensor_settings *) outputs; /* Empty unless there are several. Then it has them all. */
    const char *dtype, *layout;
    int64_t threads;
    any_value memory, fill; /* A word, or a mapping. No input may need the fill. */
    const char *lifecycle, *schedule;
    region_settings *region; /* Or NULL. */
    value_list attributes;
} variant_settings;

extern const field_type settings_type;

variant_settings settings_of(memory_pool *pool, const problem_spec *problem,
                             const variant_spec *variant);

/* Takes the scales from a problem that has its data. */
void settings_add_scales(variant_settings *settings, const ref_problem *oracle);

/* An output by its number, or a tensor with no shape and no type. */
const tensor_settings *output_of(const variant_settings *settings, int64_t number);

/* At most REF_MAX_ELEMENTS. */
int64_t element_count(const tensor_settings *tensor);

#endif
