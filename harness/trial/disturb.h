/* The check for races that a replay cannot see: among a backend's own threads, in its own memory,
 * or in tensors too large to track. */
#ifndef HARNESS_TRIAL_DISTURB_H
#define HARNESS_TRIAL_DISTURB_H

#include "harness/trial/attempt.h"

/* Repeats a variant that has passed its `replay` on real threads that are stalled, and judges each
 * result by the usual bounds. Says in the verdict what the replay could not check. */
void disturb_timing(const trial *t, const attempt_findings *replay, verdict *out);

#endif
