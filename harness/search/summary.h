/* What `explore` prints at its end. */
#ifndef HARNESS_SEARCH_SUMMARY_H
#define HARNESS_SEARCH_SUMMARY_H

#include "harness/search/search.h"

/* Each finding, and what each backend ran. Returns whether every backend ran something. */
bool print_search(search *done, verdict_counts *total);

#endif
