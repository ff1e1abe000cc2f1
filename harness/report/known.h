/* Known failures. Their files become rules, which the first line of results.jsonl holds, so that
 * `report` can judge over all shards what no single one can. */
#ifndef HARNESS_REPORT_KNOWN_H
#define HARNESS_REPORT_KNOWN_H

#include <jansson.h>

#include "harness/case/suite.h"

/* A list with one rule for each glob: {backend, id, reason, link, fails_as, flaky, at, variants}.
 * `variants` counts its matches in the suite, selected or not. NULL after an error, which goes to
 * standard error. */
json_t *known_load(const word_list *paths, const suite *cases);

/* Whether a rule's glob matches the id, is the id, or is the name of its case. */
bool known_names(const char *glob, const char *id);

/* Whether the rule is about this backend. */
bool known_applies(const json_t *rule, const char *backend_name);

/* Stands between records and their report. It turns listed failures into `xfail`. It also keeps
 * one pass of each rule back, to turn it into `unexpected-pass` if nothing else fails. */
typedef struct known_filter known_filter;
typedef void record_sink(void *context, json_t *record);

/* `backends` is the list in a first line, each with its `known` rules. */
known_filter *known_open(const json_t *backends, record_sink *sink, void *context);
void known_pass_on(known_filter *filter, json_t *record);
void known_close(known_filter *filter);

#endif
