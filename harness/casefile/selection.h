/* What the filters and tags of a command select. */
#ifndef HARNESS_CASEFILE_SELECTION_H
#define HARNESS_CASEFILE_SELECTION_H

#include "harness/casefile/suite.h"

/* Whether a filter matches the id as a glob, is the id, or is the name of its case. */
bool is_selected(const selection *wanted, const case_spec *spec, const char *id);

/* Reports each filter or tag that selects nothing where another does, and so would go unnoticed. */
bool check_selection(const suite *all, const selection *wanted, FILE *errors);

#endif
