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
    for (double left; (left = moment - seconds_now()) > 0;) {
        const time_t whole = (time_t)left;
        nanosleep(&(struct timespec){whole, (long)(1e9 * (left - (double)whole))}, NULL);
    }
}

#endif
