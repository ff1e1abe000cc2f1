/* What `run` and `report` print. It is coloured on a terminal, unless NO_COLOR is set. */
#ifndef HARNESS_REPORT_TERMINAL_H
#define HARNESS_REPORT_TERMINAL_H

#include "harness/report/digest.h"

/* If `brief`, it does not say that a backend lacks the operator. */
void print_case(const tally *all, const char *name, bool brief);

/* Whether, so far, every backend lacks the case's operators. */
bool case_is_lacking(const tally *all, const char *name);

/* The tables, groups and notes. */
void print_digest(const run_digest *digest);

/* A line for each backend: how much of the run it took part in. */
void print_shares(const tally *all);

#endif
