/* A semaphore among the threads of one process. macOS has no sem_init. */
#ifndef HARNESS_OS_SEMAPHORE_H
#define HARNESS_OS_SEMAPHORE_H

#include <stdint.h>

#ifdef __APPLE__
#include <dispatch/dispatch.h>

typedef dispatch_semaphore_t semaphore;

static inline void semaphore_open(semaphore *self, int count) {
    *self = dispatch_semaphore_create(count);
}

static inline void semaphore_post(semaphore *self) {
    dispatch_semaphore_signal(*self);
}

static inline void semaphore_wait(semaphore *self) {
    dispatch_semaphore_wait(*self, DISPATCH_TIME_FOREVER);
}

static inline void semaphore_wait_briefly(semaphore *self, int32_t nanoseconds) {
    dispatch_semaphore_wait(*self, dispatch_time(DISPATCH_TIME_NOW, nanoseconds));
}
#else
#include <semaphore.h>
#include <time.h>

typedef sem_t semaphore;

static inline void semaphore_open(semaphore *self, int count) {
    sem_init(self, 0, count);
}

/* Safe in a signal handler. */
static inline void semaphore_post(semaphore *self) {
    sem_post(self);
}

static inline void semaphore_wait(semaphore *self) {
    while (sem_wait(self) != 0) {
    }
}

/* Returns after so long at the latest. */
static inline void semaphore_wait_briefly(semaphore *self, int32_t nanoseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + nanoseconds) / 1000000000;
    until.tv_nsec = (until.tv_nsec + nanoseconds) % 1000000000;
    sem_timedwait(self, &until);
}
#endif

#endif
