/* What a starter for any operator says of the one that was chosen. */
#ifndef HARNESS_CLI_INIT_OPERATOR_H
#define HARNESS_CLI_INIT_OPERATOR_H

#include <stdio.h>

#include "ref/operator.h"

/* Its plainest types: for a row of the helper, or as the set that a Python backend names. */
void write_starter_types(FILE *out, const ref_operator *op, bool for_python);

void write_starter_attributes(FILE *out, const ref_operator *op);

/* A line for each tensor and attribute, with how a function reaches it. */
void write_starter_legend(FILE *out, const ref_operator *op, bool for_python);

#endif
