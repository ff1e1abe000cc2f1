/* Times a backend inside its worker, where no message is in the way. */
#ifndef HARNESS_WORKER_STOPWATCH_H
#define HARNESS_WORKER_STOPWATCH_H

#include "harness/transport/protocol.h"

/* Repeats the run that `answer` tells of, with PLUMB_RUN_SAME_WEIGHTS, for about `seconds` or until
 * one fails. Sets the answer's status, message and laps. */
void time_runs(const plumb_backend *backend, void *state, plumb_arguments arguments, double seconds,
               reply *answer);

#endif
