/* Tells the processors on which some variants fail from those on which they pass. */
#ifndef HARNESS_TRIAGE_PROCESSOR_RULE_H
#define HARNESS_TRIAGE_PROCESSOR_RULE_H

#include "harness/results/head.h"

typedef LIST_OF(const backend_info *) backend_list;

/* As in "only with SVE above 256 bits". Neither list is empty. */
const char *processor_rule_text(memory_pool *pool, backend_list failing, backend_list passing);

#endif
