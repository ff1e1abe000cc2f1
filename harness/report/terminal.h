/* What `run` and `report` print. It is coloured on a terminal, unless NO_COLOR is set. */
#ifndef HARNESS_REPORT_TERMINAL_H
#define HARNESS_REPORT_TERMINAL_H

#include "harness/report/tally.h"

void print_case(const tally *all, const char *name);

/* All but the last line. */
void print_digest(const json_t *digest);

#endif
