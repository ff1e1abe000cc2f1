/* Says where the bad elements of many failures lie, in words that are true of them all. */
#ifndef HARNESS_REPORT_WHERE_H
#define HARNESS_REPORT_WHERE_H

#include "harness/report/fields.h"

/* Outputs of different ranks share these. The last stands for the whole output, row-major. */
enum { ROLE_BATCH, ROLE_CHANNEL, ROLE_ROW, ROLE_COLUMN, ROLE_ELEMENT, ROLE_COUNT };

typedef struct {
    int64_t extent; /* The longest, or 0 if no output has this axis. */
    int64_t first, last, step;
    int64_t tail;   /* All lie within so many of the end, and */
    int64_t margin; /* none within so many. */
} axis_reach;

typedef struct {
    double bad, compared;
    int rank;            /* The highest. */
    int64_t depth, room; /* From the border; the largest of the planes' shorter sides. */
    axis_reach axes[ROLE_COUNT];
} whereabouts;

whereabouts whereabouts_of(const json_t *record);
void whereabouts_merge(whereabouts *into, const whereabouts *more);

/* To be freed. Empty if no element was bad. */
char *whereabouts_text(const whereabouts *where);

#endif
