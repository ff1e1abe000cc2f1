/* What `bench` prints: a table for people, or a line of JSON. */
#ifndef HARNESS_TIMING_TABLE_H
#define HARNESS_TIMING_TABLE_H

#include "harness/timing/figures.h"

void print_variant_figures(const variant_figures *variant, bool as_json);
void print_total_figures(const total_figures *total, bool as_json);

#endif
