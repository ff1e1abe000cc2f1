/* One thread of a search. It takes a lane at a time, and has its own workers and memory. */
#ifndef HARNESS_SEARCH_JOB_H
#define HARNESS_SEARCH_JOB_H

#include "harness/search/search.h"

/* Returns when no lane is left for it, or the search has stopped. */
void run_search_job(search *shared);

#endif
