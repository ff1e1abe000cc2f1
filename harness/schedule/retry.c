#include "harness/schedule/retry.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/os/clock.h"

/* A variant is blamed only if the failure follows it so often, and never comes without it. A race
 * does that by chance once in 4,096 times at most. */
#define CONFIRMATIONS 6
#define LONGEST_SEARCH_SECONDS 60

/* So many seconds, and a share of the run's. */
typedef struct {
    double seconds, share;
} time_limit;

static const time_limit for_any_failure = {1, 0.1};
static const time_limit for_the_first_of_a_case = {10, 0.25};
static const time_limit for_hangs = {1, 0.1};
static const time_limit for_searches = {10, 0.25};

static bool has_time_for(const retry *failed, int64_t microseconds, time_limit limit) {
    return 1e-6 * (double)microseconds < limit.seconds + limit.share * failed->elapsed;
}

static int64_t microseconds_since(double start) {
    return (int64_t)(1e6 * (seconds_now() - start));
}

typedef struct {
    const retry *failed;
    double deadline;
    bool cut_short;
} cause_search;

/* In a fresh worker. False also if the time is up. */
static bool fails_after(cause_search *search, int64_t first, int64_t end) {
    const retry *failed = search->failed;
    session_retire(failed->of.session);
    search->cut_short =
        !history_repeat(failed->past, failed->of.session, first, end, search->deadline);
    if (search->cut_short) {
        return false;
    }
    verdict result;
    run_trial(&(trial){failed->of.session, failed->of.data, .variant = failed->of.variant},
              &result);
    free(result.output);
    return result.kind == VERDICT_FAIL;
}

/* The shortest end of the history that brings the failure back. Its first variant is needed. */
static int64_t shortest_cause(cause_search *search) {
    const int64_t end = search->failed->past->count;
    int64_t too_few = 0;
    int64_t enough = 1;
    while (!fails_after(search, end - enough, end)) {
        if (enough == end || search->cut_short) {
            return 0;
        }
        too_few = enough;
        enough = ref_min(4 * enough, end);
    }
    while (enough - too_few > 1 && !search->cut_short) {
        const int64_t middle = (too_few + enough) / 2;
        *(fails_after(search, end - middle, end) ? &enough : &too_few) = middle;
    }
    return enough;
}

static earlier_cause find_cause(const retry *failed, bool hung) {
    static const earlier_cause none;
    cause_search search = {failed, seconds_now() + LONGEST_SEARCH_SECONDS, false};
    for (int i = 1; i < CONFIRMATIONS; i++) {
        if (fails_after(&search, 0, 0)) {
            return none;
        }
    }
    const int64_t length = shortest_cause(&search);
    earlier_cause cause = {failed->past->count - length, failed->past->count};
    if (length > 1 && fails_after(&search, cause.first, cause.first + 1)) {
        cause.end = cause.first + 1;
    }
    /* Each of these would cost a hang its time-out. */
    for (int i = 1; length > 0 && !hung && i < CONFIRMATIONS && !search.cut_short; i++) {
        if (!fails_after(&search, cause.first, cause.end) && !search.cut_short) {
            return none;
        }
    }
    return cause;
}

static void name_cause(const history *past, earlier_cause cause, verdict *out) {
    const verdict seen = *out;
    char *id = history_id(past, cause.first);
    char others[64] = "";
    if (cause.end - cause.first > 1) {
        snprintf(others, sizeof others, " and the %" PRId64 " that ran next",
                 cause.end - cause.first - 1);
    }
    verdict_fail(out, REASON_EARLIER_VARIANT,
                 "it passes in a fresh worker, and fails after %s%s (%s: %s)", id, others,
                 reason_words[seen.reason], seen.message);
    free(id);
}

static earlier_cause explain(const retry *failed, verdict *out) {
    earlier_cause cause = {0};
    backend_session *session = failed->of.session;
    if (has_time_for(failed, failed->spent->on_searches, for_searches)) {
        const double start = seconds_now();
        cause = find_cause(failed, out->reason == REASON_HANG);
        session_retire(session);
        failed->spent->on_searches += microseconds_since(start);
    } else {
        verdict_leave_unchecked(out, "whether an earlier variant is the cause: there was no time");
    }
    if (cause.end > cause.first) {
        name_cause(failed->past, cause, out);
    } else {
        verdict_append(out, *out->unchecked ? " (it passed in a fresh worker)"
                                            : " (not every time: it passed in a fresh worker, and "
                                              "no earlier variant brings it back for certain)");
    }
    return cause;
}

earlier_cause retry_failure(const retry *failed, verdict *out) {
    static const earlier_cause none;
    const bool needs_no_retry = out->reason == REASON_KNOWN_ANSWER || out->reason == REASON_LEAK;
    if (failed->past->count == 0 || needs_no_retry || failed->of.session->target->start.debugger) {
        return none;
    }
    const bool hung = out->reason == REASON_HANG;
    _Atomic int64_t *spent = hung ? &failed->spent->on_hangs : &failed->spent->on_failures;
    if (!has_time_for(failed, *spent,
                      hung                    ? for_hangs
                      : failed->first_of_case ? for_the_first_of_a_case
                                              : for_any_failure)) {
        verdict_leave_unchecked(out, "whether it fails in a fresh worker: there was no time");
        return none;
    }
    const double start = seconds_now();
    verdict fresh;
    session_retire(failed->of.session);
    run_trial(&failed->of, &fresh);
    *spent += microseconds_since(start);
    free(fresh.kind == VERDICT_FAIL ? out->output : fresh.output);
    if (fresh.kind == VERDICT_FAIL) {
        *out = fresh;
    }
    return fresh.kind == VERDICT_PASS ? explain(failed, out) : none;
}
