/* Takes steps until a whole round finds none. */
#include "harness/shrink/shrinker.h"

#define REPEATS_OF_A_STEADY_FAILURE 3
#define ATTEMPTS_AT_A_FLAKY_FAILURE 30
#define SHORT_WAIT 1
#define CONFIRMING_WAIT 3
/* A smaller stride makes a larger output. */
#define GROWTH_ALLOWED 16
#define WORK_ALWAYS_ALLOWED 1e6

static bool reproduces(shrinker *self) {
    const int repeats = self->failure.reason == REASON_HANG ||
                                problem_work(&self->best.problem) > WORK_ALWAYS_ALLOWED
                            ? 1
                            : REPEATS_OF_A_STEADY_FAILURE;
    bool steady = true;
    self->attempts = 1;
    for (int i = 0; steady && i < repeats; i++) {
        steady = fails_alike(self, &self->best);
    }
    self->attempts = steady ? 1 : ATTEMPTS_AT_A_FLAKY_FAILURE;
    return steady || fails_alike(self, &self->best);
}

static void limit_work(shrinker *self) {
    self->most_work = fmax(GROWTH_ALLOWED * problem_work(&self->best.problem), WORK_ALWAYS_ALLOWED);
}

static void descend(shrinker *self) {
    limit_work(self);
    find_needed_settings(self);
    for (int64_t before = -1; self->steps > before && !*self->stop;) {
        before = self->steps;
        limit_work(self);
        shrink_settings(self);
        shrink_numbers(self);
        shrink_axes(self);
    }
    forget_trials(self);
}

/* Each step that keeps a hang costs a time-out, so a short one is tried first. */
static bool shrink_hang_quickly(shrinker *self) {
    shrink_candidate original = candidate_copy(&self->best);
    self->hang_wait = SHORT_WAIT;
    bool done = reproduces(self);
    if (done) {
        descend(self);
        self->hang_wait = CONFIRMING_WAIT;
        done = *self->stop || fails_alike(self, &self->best);
    }
    self->hang_wait = 0;
    self->needed_count = done ? self->needed_count : 0;
    candidate_free(done ? &original : &self->best);
    self->best = done ? self->best : original;
    return done;
}

bool shrink(shrinker *self) {
    bool again = self->failure.reason == REASON_HANG && shrink_hang_quickly(self);
    if (!again && reproduces(self)) {
        again = true;
        descend(self);
    }
    self->outcome = *self->stop ? SHRINK_UNFINISHED : again ? SHRINK_FINISHED : SHRINK_DID_NOT_FAIL;
    return again;
}
