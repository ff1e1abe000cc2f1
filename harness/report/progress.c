#include "harness/report/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "harness/os/clock.h"

#define BAR_WIDTH 24
#define SECONDS_BETWEEN_LINES 30
#define SECONDS_TO_ESTIMATE 1

progress progress_start(int64_t planned, double work_planned) {
    const char *kind = getenv("TERM");
    return (progress){.planned = planned,
                      .work_planned = fmax(work_planned, 1),
                      .started = seconds_now(),
                      .last_line = seconds_now(),
                      .on_terminal = isatty(STDERR_FILENO) && !(kind && strcmp(kind, "dumb") == 0)};
}

static void describe(const progress *bar, char *text, size_t size) {
    const double spent = seconds_now() - bar->started;
    const double share = bar->work_done / bar->work_planned;
    char total[32] = " drawn";
    if (bar->planned > 0) {
        snprintf(total, sizeof total, " of %" PRId64, bar->planned);
    }
    const int length = snprintf(text, size, "%.0f%%, %" PRId64 "%s, %" PRId64 " failed",
                                floor(100 * share), bar->done, total, bar->failed);
    if (spent >= SECONDS_TO_ESTIMATE && share > 0) {
        const int64_t left = (int64_t)fmin(ceil(spent * (1 - share) / share), 1e7);
        snprintf(text + length, size - length, ", %" PRId64 ":%02" PRId64 " left", left / 60,
                 left % 60);
    }
}

void progress_show(progress *bar) {
    char text[128];
    describe(bar, text, sizeof text);
    if (bar->on_terminal) {
        char line[sizeof text + BAR_WIDTH + 4];
        char cells[BAR_WIDTH + 1] = {0};
        for (int i = 0; i < BAR_WIDTH; i++) {
            cells[i] = i + 1 <= BAR_WIDTH * bar->work_done / bar->work_planned ? '#' : '-';
        }
        snprintf(line, sizeof line, "[%s] %s", cells, text);
        /* A line that wraps could not be taken back. */
        struct winsize window = {0};
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
        fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : (int)sizeof line, line);
        bar->drawn = true;
    } else if (seconds_now() - bar->last_line >= SECONDS_BETWEEN_LINES) {
        fprintf(stderr, "progress: %s\n", text);
        bar->last_line = seconds_now();
    }
}

void progress_hide(progress *bar) {
    if (bar->drawn) {
        fputs("\r\033[K", stderr);
    }
    bar->drawn = false;
}
