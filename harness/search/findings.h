/* The distinct failures of a search, each with its case file. Not thread-safe. */
#ifndef HARNESS_SEARCH_FINDINGS_H
#define HARNESS_SEARCH_FINDINGS_H

#include "harness/results/head.h"
#include "harness/search/cause.h"
#include "harness/shrink/shrinker.h"

typedef struct {
    const backend *target;
    failure_cause cause;
    const known_rule *excuse; /* Or NULL. A known failure has no file. */
    bool provisional;         /* It is still being shrunk. */
    int64_t failures;

    char *name, *path;
    bool owns_file; /* No earlier search wrote the same. */
    char *message;
    double work;
} finding;

/* Set the first two, and zero the rest. */
typedef struct {
    const char *folder;
    const char *origin; /* For a comment in each file. */
    bool unwritable;
    int64_t count;
    finding **items;
} finding_list;

/* NULL if there is none but a provisional one. */
finding *find_finding(const finding_list *list, const backend *target, const failure_cause *cause);

/* One with no failures yet. It lasts until it is removed. */
finding *add_finding(finding_list *list, const backend *target, const failure_cause *cause);

/* Saves the shrinker's case as the finding's, unless it has a smaller one. So the file does not
 * depend on the order in which failures come. */
void offer_case(finding_list *list, finding *found, const shrinker *shrunk);

/* With its file. */
void remove_finding(finding_list *list, finding *found);

/* By backend and name, with the known ones first. */
void sort_findings(finding_list *list);

void findings_free(finding_list *list);

#endif
