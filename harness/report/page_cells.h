/* The cells of each backend, packed for the page. reports/assets/data.js unpacks them. A hundred
 * kernels refuse most operators in the same words, so each text and operator is written once. */
#ifndef HARNESS_REPORT_PAGE_CELLS_H
#define HARNESS_REPORT_PAGE_CELLS_H

#include "harness/report/digest.h"

/* Set the pool, and zero the rest. The maps hold positions from 1. */
typedef struct {
    memory_pool *pool;
    string_map texts, settings, operators;
    value_list operator_values;
} cell_tables;

/* A mapping from each operator's name to its position in the table. */
any_value operators_value(cell_tables *shared, const backend_digest *target);

/* Adds the tables, as `texts`, `settings` and `operators`. */
void add_cell_tables(const cell_tables *shared, value_list *members);

#endif
