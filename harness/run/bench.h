/* A backend's place in one job. Its worker is started when it is needed, and again if it dies. */
#ifndef HARNESS_RUN_BENCH_H
#define HARNESS_RUN_BENCH_H

#include "harness/judge/verdict.h"
#include "harness/memory/store.h"
#include "harness/run/backend.h"
#include "harness/run/stage.h"
#include "harness/transport/link.h"

/* For so long after a run, a late access is sure to be charged to it. */
#define LATE_SECONDS 0.05
/* The same where the time has to be waited out. */
#define BRIEFLY_LATE_SECONDS 0.002

typedef struct {
    const backend *target;
    worker_link link;
    store *memory;
    int64_t timeout; /* Seconds, or 0 to leave it to the case. */
    /* Sees a failed trial's tensors while they last. `placed` says whether they got their memory.
     * May be NULL. */
    void (*on_failure)(void *context, const stage *scene, bool placed);
    void *context;
    bool aligns; /* Every tensor begins on a page, as one that is timed should. */
    /* Seconds for which a trial waits for a late access. With 0, the owner takes them later. */
    double linger;

    int64_t trials, workers; /* So far. The first also names the trial in hand. */
    double watched_at;       /* When a run last returned with threads of the backend's alive. */
    bool defies_stalls;
    int kept_count;
    late_access kept[MOST_LATE_NOTES]; /* From workers that are gone. */
} bench;

/* Ends the worker, if there is one, so that the next trial gets a fresh one. */
void bench_retire(bench *place);

/* The next late access of any trial, if there is one. */
bool bench_take_late_access(bench *place, late_access *access);

#endif
