/* Reads the values of an operator's attributes. */
#ifndef HARNESS_CASEFILE_ATTRIBUTES_H
#define HARNESS_CASEFILE_ATTRIBUTES_H

#include "harness/casefile/values.h"

/* Those that are keys of the case. */
bool read_attributes(scope *in, ref_problem *oracle);

/* The attribute has its spec. */
bool read_attribute(scope *in, const node *value, ref_attribute *attribute);

/* Says that the operator has no such attribute, and returns false. */
bool refuse_attribute(scope *in, const node *key, const ref_operator *op);

#endif
