/* Takes steps until a whole round finds none. */
#include "harness/shrink/shrinker.h"

#define REPEATS_OF_A_STEADY_FAILURE 3
#define ATTEMPTS_AT_A_FLAKY_FAILURE 30
#define SHORT_WAIT 1
#define CONFIRMING_WAIT 3
/* A smaller stride makes a larger output. */
#define GROWTH_ALLOWED 16
#define WORK_ALWAYS_ALLOWED 1e6

static bool reproduces(shrinker *it) {
    const int repeats =
        it->failure.reason == REASON_HANG || problem_work(&it->best.problem) > WORK_ALWAYS_ALLOWED
            ? 1
            : REPEATS_OF_A_STEADY_FAILURE;
    bool steady = true;
    it->attempts = 1;
    for (int i = 0; steady && i < repeats; i++) {
        steady = fails_alike(it, &it->best);
    }
    it->attempts = steady ? 1 : ATTEMPTS_AT_A_FLAKY_FAILURE;
    return steady || fails_alike(it, &it->best);
}

static void limit_work(shrinker *it) {
    it->most_work = fmax(GROWTH_ALLOWED * problem_work(&it->best.problem), WORK_ALWAYS_ALLOWED);
}

static void descend(shrinker *it) {
    limit_work(it);
    find_needed_settings(it);
    for (int64_t before = -1; it->steps > before && !*it->stop;) {
        before = it->steps;
        limit_work(it);
        shrink_settings(it);
        shrink_numbers(it);
        shrink_axes(it);
    }
    forget_trials(it);
}

/* Each step that keeps a hang costs a time-out, so a short one is tried first. */
static bool shrink_hang_quickly(shrinker *it) {
    shrink_candidate original = candidate_copy(&it->best);
    it->hang_wait = SHORT_WAIT;
    bool done = reproduces(it);
    if (done) {
        descend(it);
        it->hang_wait = CONFIRMING_WAIT;
        done = *it->stop || fails_alike(it, &it->best);
    }
    it->hang_wait = 0;
    it->needed_count = done ? it->needed_count : 0;
    candidate_free(done ? &original : &it->best);
    it->best = done ? it->best : original;
    return done;
}

bool shrink(shrinker *it) {
    if (it->failure.reason == REASON_HANG && shrink_hang_quickly(it)) {
        return true;
    }
    const bool again = reproduces(it);
    if (again) {
        descend(it);
    }
    return again;
}
