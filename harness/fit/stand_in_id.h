/* The id of a stand-in: the values of the refused variant that still hold, the new ones, and a mark
 * by which a filter finds the refused variant again. */
#ifndef HARNESS_FIT_STAND_IN_ID_H
#define HARNESS_FIT_STAND_IN_ID_H

#include "harness/casefile/matrix.h"

/* To be freed. */
char *stand_in_id(const matrix_cursor *refused, const ref_problem *stand_in);

#endif
