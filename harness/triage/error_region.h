/* Says where the bad elements of many failures lie, in words that are true of them all. */
#ifndef HARNESS_TRIAGE_ERROR_REGION_H
#define HARNESS_TRIAGE_ERROR_REGION_H

#include "harness/results/record.h"

/* Outputs of different ranks share these. The last stands for the whole output, row-major. */
enum { ROLE_BATCH, ROLE_CHANNEL, ROLE_ROW, ROLE_COLUMN, ROLE_ELEMENT, ROLE_COUNT };

typedef struct {
    int64_t extent; /* The longest, or 0 if no output has this axis. */
    int64_t first, last, step;
    int64_t tail;   /* All lie within so many of the end, and */
    int64_t margin; /* none within so many. */
} axis_range;

typedef struct {
    double bad, compared;
    int rank;           /* The highest. */
    int64_t depth;      /* From the border. */
    int64_t plane_side; /* The largest of the planes' shorter sides. */
    axis_range axes[ROLE_COUNT];
} error_region;

error_region error_region_of(const result_record *record);
void error_region_merge(error_region *into, const error_region *more);

/* To be freed. Empty if no element was bad. */
char *error_region_text(const error_region *where);

#endif
