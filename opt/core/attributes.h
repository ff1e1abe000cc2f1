/* Reads attributes during configure. Each is read as the type that the operator's rules give it,
 * so a getter cannot meet another. */
#ifndef OPT_CORE_ATTRIBUTES_H
#define OPT_CORE_ATTRIBUTES_H

#include "opt/core/operator.h"

/* An unknown name is PLUMB_UNSUPPORTED; a wrong type is PLUMB_INVALID. */
plumb_status opt_check_attributes(const opt_setup *setup);

/* NULL if it is absent. For lists of any length. */
const plumb_attribute *opt_attribute(const opt_setup *setup, const char *name);

int64_t opt_attribute_int(const opt_setup *setup, const char *name, int64_t fallback);
double opt_attribute_float(const opt_setup *setup, const char *name, double fallback);

/* 0 or 1. `flag` keeps its value if the attribute is absent. */
plumb_status opt_attribute_flag(const opt_setup *setup, const char *name, bool *flag);

/* Exactly `count` integers of at least `lowest`. `values` is kept if the attribute is absent. */
plumb_status opt_attribute_ints(const opt_setup *setup, const char *name, int count, int64_t lowest,
                                int64_t *values);

/* The text's position in `choices`, which ends with NULL and starts with the default. Any other
 * text is PLUMB_INVALID. */
plumb_status opt_attribute_choice(const opt_setup *setup, const char *name,
                                  const char *const *choices, int *position);

/* Turns an axis of -rank to rank - 1 into one of 0 to rank - 1. Any other is PLUMB_INVALID. */
plumb_status opt_resolve_axis(const opt_setup *setup, int64_t stated, int rank, int *axis);

#endif
