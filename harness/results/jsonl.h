/* What the writers and readers of results.jsonl agree on. */
#ifndef HARNESS_RESULTS_JSONL_H
#define HARNESS_RESULTS_JSONL_H

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

#define PLUMBLINE_VERSION "0.1.0"
#define RESULTS_FORMAT 1
#define MAX_SHARDS 4096

/* Returns the bytes that it wrote, or -1. */
int64_t write_line(FILE *out, const json_t *line);

#endif
