#ifndef HARNESS_OS_CLOCK_H
#define HARNESS_OS_CLOCK_H

#include <time.h>

/* From an arbitrary start. It never goes back. */
static inline double seconds_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static inline void sleep_until(double moment) {
    const time_t whole = (time_t)moment;
    const struct timespec time = {whole, (long)(1e9 * (moment - (double)whole))};
    while (seconds_now() < moment) {
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
    }
}

#endif
