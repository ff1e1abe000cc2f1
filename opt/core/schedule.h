/* Splits a window of work steps over the problem's threads. */
#ifndef OPT_CORE_SCHEDULE_H
#define OPT_CORE_SCHEDULE_H

#include "opt/core/operator.h"

/* Share `index` of `steps` steps over `threads` threads. The shares are in order, cover the steps
 * once, and differ by at most one step. The empty ones come last. */
opt_range opt_split(int64_t steps, int threads, int index);

typedef struct {
    opt_range steps; /* Never empty. */
    void *scratch;   /* This share's own part of the workspace, aligned as the workspace is. */
} opt_share;

/* A window of steps, and the scratch that a share of them needs. */
typedef struct {
    int64_t steps;
    int64_t scratch_bytes;
} opt_work;

/* With this many steps for each thread, one more or less hardly matters. */
#define OPT_PLENTY_OF_STEPS 16

typedef void opt_share_function(const opt_call *call, opt_share share);

/* Adds an aligned part to the scratch, and answers where it starts. */
int64_t opt_reserve(opt_work *work, int64_t bytes);

/* What the scratch of all the shares takes, at the start of the workspace. */
int64_t opt_scratch_bytes(opt_work work, int threads);

/* The scratch of share `index`. A later window may read what that share left there. */
void *opt_scratch_of(const opt_call *call, opt_work work, int64_t index);

/* The most that an operator keeps after the scratch, of weights that it has packed. */
#define OPT_MOST_KEPT_BYTES (INT64_C(128) << 20)

/* States a workspace that holds the scratch of every share that is not empty. Either field of
 * `work` may be OPT_OVERFLOW, which is refused. */
plumb_status opt_request_scratch(const opt_setup *setup, opt_work work);

/* Calls `function` for each share that is not empty, in parallel, and waits for them all. */
plumb_status opt_parallel(const opt_call *call, opt_work work, opt_share_function *function);

#endif
