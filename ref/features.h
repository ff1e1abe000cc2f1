/* Which of the interface's opt-in features a backend needs to read a problem rightly. */
#ifndef REF_FEATURES_H
#define REF_FEATURES_H

#include "ref/oracle.h"

/* PLUMB_FEATURE_* flags. A problem that is `forbidden` for its types is one to refuse, not a mix.
 */
uint64_t ref_features_needed(const ref_problem *oracle, bool forbidden);

/* The name of the lowest flag that is set. */
const char *ref_first_feature_name(uint64_t features);

#endif
