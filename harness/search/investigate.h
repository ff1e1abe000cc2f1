/* Finds the cause of a drawn failure, and keeps a case for it. */
#ifndef HARNESS_SEARCH_INVESTIGATE_H
#define HARNESS_SEARCH_INVESTIGATE_H

#include "harness/search/excuses.h"
#include "harness/search/search.h"

typedef struct {
    search *shared;
    backend_session *session;
    backend_excuses *excuses;
    cause_memory *causes;
} investigation;

/* Returns whether the failure is a known one. */
bool investigate(const investigation *self, const shrink_candidate *failed, const verdict *result);

#endif
