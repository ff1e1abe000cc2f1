#include "harness/worker/stopwatch.h"

#include "harness/os/clock.h"

void time_runs(const plumb_backend *backend, void *state, plumb_arguments arguments, double seconds,
               reply *answer) {
    laps *timed = &answer->timed;
    arguments.flags |= PLUMB_RUN_SAME_WEIGHTS;
    for (double spent = 0;
         answer->status == PLUMB_OK && spent < seconds && timed->count < MOST_LAPS;) {
        const double start = seconds_now();
        double lap = 0;
        int64_t runs = 0;
        while (answer->status == PLUMB_OK && lap < seconds / MOST_LAPS) {
            /* The clock is read ever more rarely, so that it adds nothing to a short run. */
            for (const int64_t end = runs + 1 + runs / 8; answer->status == PLUMB_OK && runs < end;
                 runs++) {
                answer->status = backend->run(state, &arguments, &answer->message);
            }
            lap = seconds_now() - start;
        }
        timed->seconds[timed->count++] = (float)(lap / (double)runs);
        spent += lap;
    }
}
