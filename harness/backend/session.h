/* One job's use of one backend. Its worker is started when it is needed, and again if it dies. */
#ifndef HARNESS_BACKEND_SESSION_H
#define HARNESS_BACKEND_SESSION_H

#include "harness/backend/backend.h"
#include "harness/transport/link.h"

/* LATE_SECONDS, where the time has to be waited out. */
#define BRIEFLY_LATE_SECONDS 0.002

typedef struct {
    /* Its owner sets these, and zeroes the rest. */
    const backend *target;
    tensor_buffers *memory;
    int64_t timeout; /* Seconds, or 0 to leave it to the case. */
    bool aligns;     /* Every tensor begins on a page, as one that is timed should. */
    /* Seconds for which a trial waits for a late access. With 0, the owner takes them later. */
    double late_wait;

    worker_link link;
    int64_t trials, workers; /* So far. The first also names the trial in hand. */
    int64_t loaded_bytes;    /* What the worker held once it had loaded, which is no leak. */
    double watched_at;       /* When a run last returned with threads of the backend's alive. */
    bool cannot_be_stalled;
    int kept_count;
    late_access kept[MOST_LATE_NOTES]; /* From workers that are gone. */
} backend_session;

/* Starts a worker if none runs. Returns as link_start() does. */
char *session_start_worker(backend_session *session);

/* Ends the worker, if there is one, so that the next trial gets a fresh one. */
void session_retire(backend_session *session);

/* The same, and forgets the late accesses during the trial in hand, which were its own strays. */
void session_retire_strayed(backend_session *session);

/* The next late access of any trial, if there is one. */
bool session_take_late_access(backend_session *session, late_access *access);

#endif
