/* The `when` of an entry: conditions on a variant's settings. */
#ifndef HARNESS_KNOWN_WHEN_H
#define HARNESS_KNOWN_WHEN_H

#include "harness/casefile/tree.h"
#include "harness/results/record.h"

/* A mapping in which every scalar is text in its usual spelling. Errors go to the log. */
any_value read_when(memory_pool *pool, const node *when, diagnostics *log);

/* Looks only at the record's `id`, `op` and `settings`. No conditions always hold. */
bool when_holds(any_value when, const result_record *record);

#endif
