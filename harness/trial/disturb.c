#include "harness/trial/disturb.h"

#include <stdlib.h>

/* Where the replay saw every task and byte, only the backend's own memory is left to check. */
#define REPEATS_BESIDE_A_REPLAY 2
#define REPEATS_IN_PLACE_OF_A_REPLAY 16
#define MOST_REPEATED_WORK 1e8

static bool fails_on_one_thread(const trial *t, int pattern) {
    variant_spec variant = *t->variant;
    variant.threads = 1;
    verdict result;
    run_attempt(&(trial){t->session, t->data, .variant = &variant},
                (attempt_options){.real_threads = true, .stall_pattern = pattern}, &result);
    free(result.output);
    return result.kind == VERDICT_FAIL;
}

/* A stall is a handled fault. A right backend fails under one if it gives a tensor to a system
 * call, or blocks or takes over the signal. */
static bool fails_for_the_stall(const trial *t, int pattern, const attempt_findings *found) {
    return found->missed_fault || (fails_on_one_thread(t, pattern) && !fails_on_one_thread(t, 0));
}

static void blame_timing(verdict *out) {
    if (out->reason == REASON_MISMATCH || out->reason == REASON_UNWRITTEN) {
        const verdict found = *out;
        verdict_fail(out, REASON_RACE, "under disturbed timing, %s", found.message);
    } else {
        verdict_append(out, " (under disturbed timing)");
    }
}

static void say_what_is_unchecked(const attempt_findings *replay, bool own_threads, bool stalled,
                                  int repeats, verdict *out) {
    const char *gap = own_threads            ? "the backend's own threads"
                      : replay->untracked[0] ? "an output of over 32 MiB"
                      : replay->untracked[1] ? "a workspace of over 32 MiB"
                                             : NULL;
    if (gap) {
        verdict_leave_unchecked(
            out, "which thread wrote which byte, as a replay cannot track %s; it passed %d more %s",
            gap, repeats,
            stalled ? "runs under disturbed timing" : "runs, whose timing could not be disturbed");
    }
}

void disturb_timing(const trial *t, const attempt_findings *replay, verdict *out) {
    backend_session *session = t->session;
    if (ref_view_count(&t->data->oracle.output) == 0 || out->elements.compared == 0) {
        return;
    }
    bool own_threads = replay->has_own_threads && out->replayed_tasks == 0;
    if (t->variant->threads == 1 && !own_threads) {
        return;
    }
    const bool untracked = replay->untracked[0] || replay->untracked[1];
    const int most =
        (int)fmax(fmin(MOST_REPEATED_WORK / (t->data->work + 1), REPEATS_IN_PLACE_OF_A_REPLAY),
                  REPEATS_BESIDE_A_REPLAY);
    /* A debugger would stop at every stall. */
    session->cannot_be_stalled = session->cannot_be_stalled || session->target->start.debugger;
    int passed = 0;
    while (passed < (own_threads || untracked ? most : REPEATS_BESIDE_A_REPLAY)) {
        const int pattern = session->cannot_be_stalled ? 0 : passed + 1;
        verdict result;
        const attempt_findings found = run_attempt(
            t, (attempt_options){.real_threads = true, .stall_pattern = pattern}, &result);
        own_threads =
            own_threads || found.stalled_own_thread ||
            ((found.has_own_threads || session->cannot_be_stalled) && out->replayed_tasks == 0);
        if (result.kind == VERDICT_FAIL && pattern && fails_for_the_stall(t, pattern, &found)) {
            free(result.output);
            session->cannot_be_stalled = true;
        } else if (adopt_failure(out, &result)) {
            blame_timing(out);
            return;
        } else if (result.kind == VERDICT_PASS) {
            passed++;
        } else {
            break;
        }
    }
    say_what_is_unchecked(replay, own_threads, !session->cannot_be_stalled, passed, out);
}
