/* The `settings` of a record: a variant under the keys of a case file. */
#ifndef HARNESS_RESULTS_SETTINGS_H
#define HARNESS_RESULTS_SETTINGS_H

#include <jansson.h>

#include "harness/casefile/matrix.h"

/* JSON has no NaN or infinity, so those become text. */
json_t *json_of_number(double value);
json_t *json_of_list(const int64_t *numbers, int count);

/* The part of the settings that all variants of a problem share, and the rest. */
json_t *json_of_tensors(const problem_spec *problem);
void add_variant_settings(json_t *settings, const matrix_cursor *cursor);

#endif
