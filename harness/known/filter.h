/* Stands between records and their report. It turns listed failures into `xfail`, and passes that
 * show a rule to be stale into `unexpected-pass`. For that it may keep a pass back until it closes.
 */
#ifndef HARNESS_KNOWN_FILTER_H
#define HARNESS_KNOWN_FILTER_H

#include "harness/results/head.h"
#include "harness/results/record.h"

typedef struct known_filter known_filter;
typedef void record_sink(void *context, const result_record *record);

/* The rules are those of the head's backends. */
known_filter *known_filter_open(const run_head *head, record_sink *sink, void *context);

/* Takes the record, and returns the verdict that it has now. */
verdict_kind known_filter_add(known_filter *filter, result_record *record);

/* Whether this failure would become an xfail. */
bool known_filter_excuses(known_filter *filter, const result_record *record);

void known_filter_close(known_filter *filter);

#endif
