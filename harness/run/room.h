/* Whether a problem fits in memory at all. It is asked before anything is made for the problem. */
#ifndef HARNESS_RUN_ROOM_H
#define HARNESS_RUN_ROOM_H

#include "harness/case/settings.h"
#include "harness/memory/store.h"

/* Returns NULL or, to be freed, why every variant of it is skipped. Call store_shrink() when the
 * problem is done with, either way. */
char *claim_room(store *memory, const problem_spec *problem);

#endif
