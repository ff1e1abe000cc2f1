/* What the cases asked of an operator on one backend, and which of that ever ran. */
#ifndef HARNESS_RESULTS_FEATURES_H
#define HARNESS_RESULTS_FEATURES_H

#include "harness/results/record.h"

typedef enum {
    FEATURE_TYPE,
    FEATURE_OUTPUT_TYPE, /* Where it is not the first input's. */
    FEATURE_RANK,
    FEATURE_LAYOUT,
    FEATURE_MEMORY,
    FEATURE_LIFECYCLE,
    FEATURE_SETTING,
    FEATURE_ATTRIBUTE, /* With another value than its default. */
    FEATURE_KINDS
} feature_kind;

extern const char *const feature_titles[FEATURE_KINDS];

/* Maps of bool, which says whether it ran. It starts as zeros. */
typedef struct {
    string_map of[FEATURE_KINDS];
} asked_features;

void note_features(memory_pool *pool, asked_features *asked, const result_record *record, bool ran);

#endif
