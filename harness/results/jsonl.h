/* What the writers and readers of results.jsonl agree on. */
#ifndef HARNESS_RESULTS_JSONL_H
#define HARNESS_RESULTS_JSONL_H

#define PLUMBLINE_VERSION "0.1.0"
#define RESULTS_FORMAT 1
#define MAX_SHARDS 4096

#endif
