/* The files that are written from a digest. */
#ifndef HARNESS_REPORT_WRITERS_H
#define HARNESS_REPORT_WRITERS_H

#include "harness/report/digest.h"

void write_junit(FILE *out, const run_digest *digest);
void write_summary(FILE *out, const run_digest *digest);
void write_page(FILE *out, const run_digest *digest);

/* What the page's script reads. */
any_value page_data_of(memory_pool *pool, const run_digest *digest);

#endif
