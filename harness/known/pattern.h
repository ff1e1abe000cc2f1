/* A pattern is an id with some axes left out and a choice of values for the others, such as
 * conv/C=1|3,layout=nhwc. */
#ifndef HARNESS_KNOWN_PATTERN_H
#define HARNESS_KNOWN_PATTERN_H

#include "harness/base/string_map.h"

bool pattern_names(const char *pattern, const char *id);

/* A few patterns that between them name each id that is a key of `wanted`, and no other of `ids`,
 * which lists all variants of one case. Returns a map from each pattern to the int64_t number of
 * variants that it names. One that names a single variant is its id. */
string_map patterns_for(memory_pool *pool, text_list ids, const string_map *wanted);

#endif
