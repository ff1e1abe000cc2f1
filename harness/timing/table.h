/* What `bench` prints: a table for people, or a line of JSON. */
#ifndef HARNESS_TIMING_TABLE_H
#define HARNESS_TIMING_TABLE_H

#include "harness/timing/figures.h"

extern const field_type variant_figures_type, total_figures_type;

void print_variant_figures(const variant_figures *variant, bool as_json);
void print_total_figures(const total_figures *total, bool as_json);

#endif
