/* bench.html: the ratios of one run, with a plot. */
#ifndef HARNESS_TIMING_PAGE_H
#define HARNESS_TIMING_PAGE_H

#include "harness/timing/figures.h"

/* It starts as zeros. */
typedef struct {
    memory_pool pool;
    value_list variants;
} bench_page;

void bench_page_add(bench_page *page, variant_figures variant);

/* Says on standard error why it returns false. */
bool bench_page_write(bench_page *page, const run_plan *plan, const total_figures *total);

#endif
