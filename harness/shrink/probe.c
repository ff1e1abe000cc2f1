/* Runs candidates. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/problem/validate.h"
#include "harness/shrink/likeness.h"
#include "harness/shrink/shrinker.h"
#include "harness/trial/single.h"

/* Elements a second that even a naive kernel reads under emulation. */
#define SLOWEST_PACE 2e6

static verdict run_valid(shrinker *self, const shrink_candidate *candidate) {
    const int64_t given = self->session->timeout;
    const int64_t stated = given ? given : candidate->variant.timeout;
    if (self->hang_wait) {
        const int64_t wait =
            self->hang_wait + (int64_t)fmin(problem_work(&candidate->problem) / SLOWEST_PACE, 1e6);
        self->session->timeout = stated ? ref_min(stated, wait) : wait;
    }
    const verdict result = run_single_variant(self->session, &candidate->problem,
                                              &candidate->variant, candidate->run_seed);
    self->trials++;
    self->session->timeout = given;
    return result;
}

/* One that is not well formed, such as in place between different shapes, is skipped. */
static verdict run_candidate(shrinker *self, const shrink_candidate *candidate) {
    shrink_candidate valid = candidate_copy(candidate);
    verdict result = {.kind = VERDICT_SKIPPED};
    ref_error unused;
    if (!*self->stop && validate_problem(&valid.problem, &unused) &&
        validate_variant(&valid.problem, &valid.variant, &unused)) {
        result = run_valid(self, &valid);
    }
    candidate_free(&valid);
    return result;
}

candidate_outcome try_candidate(shrinker *self, const shrink_candidate *candidate) {
    const verdict result = run_candidate(self, candidate);
    return result.kind == VERDICT_PASS ? CANDIDATE_PASSES
           : result.kind == VERDICT_FAIL && result.reason == self->failure.reason
               ? CANDIDATE_FAILS
               : CANDIDATE_UNJUDGED;
}

bool fails_alike(shrinker *self, const shrink_candidate *candidate) {
    const double fewer_terms = (double)ref_max(self->best.problem.oracle.reads, 1) /
                               (double)ref_max(candidate->problem.oracle.reads, 1);
    for (int attempt = 0; attempt < self->attempts; attempt++) {
        const verdict result = run_candidate(self, candidate);
        if (look_alike(&self->failure, &result, fewer_terms)) {
            const bool same = needs_the_same_settings(self, candidate) && !*self->stop;
            self->failure = same ? result : self->failure;
            return same;
        }
    }
    return false;
}

static int compare_hashes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint64_t));
}

bool candidates_differ(const shrink_candidate *a, const shrink_candidate *b) {
    return candidate_hash(a) != candidate_hash(b);
}

static bool is_new_and_fails(shrinker *self, const shrink_candidate *candidate) {
    uint64_t *hash = allocate(1, sizeof *hash);
    *hash = candidate_hash(candidate);
    const bool fresh = *hash != candidate_hash(&self->best) &&
                       *(uint64_t **)must(tsearch(hash, &self->tried, compare_hashes)) == hash;
    if (!fresh) {
        free(hash);
    }
    return fresh && fails_alike(self, candidate);
}

void forget_trials(shrinker *self) {
    tdestroy(self->tried, free);
    self->tried = NULL;
}

bool swap_fill(shrink_candidate *candidate) {
    fill_kind *fill = &candidate->problem.fill.kind;
    if (*fill != FILL_EXACT && *fill != FILL_RANDOM) {
        return false;
    }
    *fill = *fill == FILL_EXACT ? FILL_RANDOM : FILL_EXACT;
    return true;
}

bool offer(shrinker *self, shrink_candidate candidate) {
    const bool valid = !*self->stop && candidate_settle(&candidate) &&
                       candidates_differ(&candidate, &self->best) &&
                       problem_work(&candidate.problem) <= self->most_work;
    bool taken = valid && is_new_and_fails(self, &candidate);
    /* Any change may move a tensor to its other guard, and the other default fill moves it back. */
    if (valid && !taken && self->failure.reason == REASON_OVERRUN && swap_fill(&candidate)) {
        taken = is_new_and_fails(self, &candidate);
    }
    candidate_free(taken ? &self->best : &candidate);
    if (taken) {
        self->best = candidate;
        self->steps++;
    }
    return taken;
}
