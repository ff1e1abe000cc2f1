/* What `backend_session` prints for people. */
#ifndef HARNESS_TIMING_TABLE_H
#define HARNESS_TIMING_TABLE_H

#include <jansson.h>

void print_variant_figures(const json_t *variant);
void print_total_figures(const json_t *total);

#endif
