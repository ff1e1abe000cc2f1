/* The `when` of an entry: conditions on a variant's settings. */
#ifndef HARNESS_KNOWN_WHEN_H
#define HARNESS_KNOWN_WHEN_H

#include "harness/casefile/tree.h"
#include "harness/results/fields.h"

/* As JSON, in which every scalar is text in its usual spelling. Errors go to the log. */
json_t *read_when(const node *when, diagnostics *log);

/* `variant` has the `id`, `op` and `settings` of a record. No conditions always hold. */
bool when_holds(const json_t *when, const json_t *variant);

#endif
