/* What the filters, operators and tags of a command select. */
#ifndef HARNESS_CASEFILE_SELECTION_H
#define HARNESS_CASEFILE_SELECTION_H

#include "harness/casefile/matrix.h"
#include "harness/casefile/suite.h"

/* False only if the filters and operators select no variant of the case. */
bool may_select(const selection *wanted, const case_spec *spec);

/* A filter selects a variant if it matches the id as a glob, or is the id, the name of its case, or
 * the id of its stand-in. */
bool is_selected(const selection *wanted, const matrix_cursor *variant);

/* A glob must match the stand-in too, so that one for f16 gets no stand-in of f32. */
bool selects_stand_in(const selection *wanted, const matrix_cursor *refused, const char *id);

/* The end of the id of a stand-in for the variant with this id. */
label stand_in_mark(const char *id);
bool has_stand_in_mark(const char *id);

/* Reports each filter, operator or tag that selects nothing where another does, and so would go
 * unnoticed. */
bool check_selection(const suite *all, const selection *wanted, FILE *errors);

#endif
