/* How far a run is, on standard error: a bar on a terminal, and else a line now and then. */
#ifndef HARNESS_REPORT_PROGRESS_H
#define HARNESS_REPORT_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t done, planned, failed;
    double work_done, work_planned; /* The time left goes by these. */
    double started, last_line;
    bool on_terminal, drawn;
} progress;

/* `planned` is 0 where variants are drawn. */
progress progress_start(int64_t planned, double work_planned);

/* Call it several times a second. */
void progress_show(progress *bar);

/* Before anything else is printed. */
void progress_hide(progress *bar);

#endif
