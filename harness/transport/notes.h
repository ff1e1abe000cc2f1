/* What a worker tells its driver unasked. It lies in shared memory, so it arrives whatever the
 * backend has done to the pipes. The marks tell a note from what a backend wrote astray. */
#ifndef HARNESS_TRANSPORT_NOTES_H
#define HARNESS_TRANSPORT_NOTES_H

#include <stdint.h>

#define NOTE_MARK UINT64_C(0x6e6f746564210000)
#define MOST_LATE_NOTES 256
/* For so long after a run, a late access is sure to be charged to it. */
#define LATE_SECONDS 0.05

typedef struct {
    char hex[32];     /* Its bytes. On x86 those of the next may follow. */
    char object[256]; /* The file that holds it, or empty. */
    int64_t offset;   /* From where that is loaded. */
} illegal_instruction;

/* Why the worker ended. */
typedef struct {
    int32_t lost_descriptor; /* Of the harness, which the backend closed; or 0. */
    int32_t signal;          /* Of an access to forbidden memory, or SIGILL; or 0. */
    int32_t slot;            /* Whose guards it hit, or -1. */
    int64_t offset;          /* From that slot's first page; without a slot, the address. */
    illegal_instruction illegal;
} exit_note;

/* A thread of the backend touched a slot after the run that it belonged to had returned. */
typedef struct {
    int64_t trial;
    int64_t during; /* The trial whose run was under way, or 0. */
    int32_t slot;
    int32_t microseconds;
} late_access;

typedef struct {
    _Atomic uint64_t end_mark; /* NOTE_MARK once `end` is written. */
    exit_note end;
    /* Access n is in place n modulo the count, once its mark is NOTE_MARK + n. */
    struct {
        _Atomic uint64_t mark;
        late_access access;
    } late[MOST_LATE_NOTES];
} worker_notes;

#endif
