/* All the cases of a run, loaded from files and folders and checked before anything runs. */
#ifndef HARNESS_CASEFILE_SUITE_H
#define HARNESS_CASEFILE_SUITE_H

#include "harness/casefile/case.h"

typedef struct {
    char *path;
    tree yaml;
} case_file;

typedef struct {
    int file_count, case_count;
    int left_out_count; /* Cases that the selection leaves out. They follow the others. */
    case_file *files;
    case_spec *cases;
    int64_t dropped; /* Forbidden variants that `invalid: skip` drops. */
} suite;

/* Which variants a command is about. An empty list selects all. */
typedef struct {
    word_list filters, ops, tags, skipped_tags;
} selection;

/* Reports every error to `errors`, and keeps the cases whose tags are selected. A folder gives
 * its .yaml and .yml files, at any depth and in order of name. Of a file in which the filters and
 * operators can select nothing, only the structure is checked. Free the suite either way. */
bool suite_load(suite *all, const word_list *paths, const selection *wanted, FILE *errors);
void suite_free(suite *all);

#endif
