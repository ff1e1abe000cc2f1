/* What a backend supports, by operator, as its maintainer would publish it. */
#ifndef HARNESS_REPORT_SUPPORT_H
#define HARNESS_REPORT_SUPPORT_H

#include "harness/report/digest.h"

typedef struct {
    const char *op;
    verdict_counts counts;
    /* Types. One with any failure, known or not, is not among those that pass. */
    text_list passing, failing, refused;
    text_list layouts;    /* That ran. */
    const char *declared; /* The declarations that name this operator. */
} support_row;

typedef LIST_OF(support_row) support_table;

/* A row for each operator of which something ran, in the alphabet's order. */
support_table support_of(memory_pool *pool, const backend_digest *target);

/* The text of a row's `declared`. */
const char *declarations_naming(memory_pool *pool, const backend_info *info, const char *op);

#endif
