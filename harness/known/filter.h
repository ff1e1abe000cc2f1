/* Stands between records and their report. It turns listed failures into `xfail`, and passes that
 * show a rule to be stale into `unexpected-pass`. For that it may keep a pass back until it closes.
 */
#ifndef HARNESS_KNOWN_FILTER_H
#define HARNESS_KNOWN_FILTER_H

#include <jansson.h>
#include <stdbool.h>

typedef struct known_filter known_filter;
typedef void record_sink(void *context, json_t *record);

/* `head` is a first line, whose backends each have their `known` rules. */
known_filter *known_open(const json_t *head, record_sink *sink, void *context);
void known_pass_on(known_filter *filter, json_t *record);
/* Whether this failure would become an xfail. */
bool known_would_excuse(known_filter *filter, const json_t *record);
void known_close(known_filter *filter);

#endif
