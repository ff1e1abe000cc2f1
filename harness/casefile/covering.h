/* A covering array: few rows in which every combination of values of any 2 or 3 axes occurs.
 * Variant ids depend on its exact choices, so they must never change. */
#ifndef HARNESS_CASEFILE_COVERING_H
#define HARNESS_CASEFILE_COVERING_H

#include <stdbool.h>
#include <stdint.h>

#define MOST_COVERED_AXES 64
#define MOST_STRENGTH 3

/* Completions that are tried before a combination counts as impossible. */
#define MOST_COMPLETIONS 1024

typedef struct {
    int axis_count;
    int64_t sizes[MOST_COVERED_AXES];
    bool triples; /* Else pairs. There are more axes than that. */
    uint64_t key;
    uint64_t constrained; /* A bit for each axis that `allows` looks at. */
    bool (*allows)(void *context, const int32_t *row);
    /* Called after each pass. If it returns true, `allows` now allows more, and another pass places
     * the combinations that are left. May be NULL. */
    bool (*allow_more)(void *context);
    void *context;
} covering_request;

typedef struct {
    int32_t *rows; /* axis_count values each. The caller frees them. */
    int64_t row_count;
    int64_t impossible; /* Combinations that no allowed row was found to hold. */
} covering;

double covering_combinations(const covering_request *request);
covering covering_build(const covering_request *request);

#endif
