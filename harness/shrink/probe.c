/* Runs drafts. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/problem/validate.h"
#include "harness/shrink/likeness.h"
#include "harness/shrink/shrinker.h"
#include "harness/trial/memory_check.h"

/* Elements a second that even a naive kernel reads under emulation. */
#define SLOWEST_PACE 2e6

static void run_variant(shrinker *it, const shrink_candidate *candidate, verdict *result) {
    const int64_t given = it->session->timeout;
    const int64_t stated = given ? given : candidate->variant.timeout;
    test_data data;
    test_data_open(&data, &candidate->problem, candidate->run_seed);
    if (it->hang_wait) {
        const int64_t wait = it->hang_wait + (int64_t)fmin(data.work / SLOWEST_PACE, 1e6);
        it->session->timeout = stated ? ref_min(stated, wait) : wait;
    }
    run_trial(&(trial){it->session, &data, .variant = &candidate->variant}, result);
    free(result->output);
    result->output = NULL;
    it->trials++;
    it->session->timeout = given;
    test_data_close(&data);
}

/* One that is not well formed, such as in place between different shapes, is skipped. */
static verdict run_candidate(shrinker *it, const shrink_candidate *candidate) {
    shrink_candidate valid = candidate_copy(candidate);
    verdict result = {.kind = VERDICT_SKIPPED};
    ref_error unused;
    if (!*it->stop && validate_problem(&valid.problem, &unused) &&
        validate_variant(&valid.problem, &valid.variant, &unused)) {
        char *skip_reason = claim_memory(it->session->memory, &valid.problem);
        if (!skip_reason) {
            run_variant(it, &valid, &result);
        }
        free(skip_reason);
        buffers_release(it->session->memory);
    }
    candidate_free(&valid);
    return result;
}

candidate_outcome try_candidate(shrinker *it, const shrink_candidate *candidate) {
    const verdict result = run_candidate(it, candidate);
    return result.kind == VERDICT_PASS ? CANDIDATE_PASSES
           : result.kind == VERDICT_FAIL && result.reason == it->failure.reason
               ? CANDIDATE_FAILS
               : CANDIDATE_UNJUDGED;
}

bool fails_alike(shrinker *it, const shrink_candidate *candidate) {
    const double fewer_terms = (double)ref_max(it->best.problem.oracle.reads, 1) /
                               (double)ref_max(candidate->problem.oracle.reads, 1);
    for (int attempt = 0; attempt < it->attempts; attempt++) {
        const verdict result = run_candidate(it, candidate);
        if (look_alike(&it->failure, &result, fewer_terms)) {
            const bool same = needs_the_same_settings(it, candidate) && !*it->stop;
            it->failure = same ? result : it->failure;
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

static bool is_new_and_fails(shrinker *it, const shrink_candidate *candidate) {
    uint64_t *hash = allocate(1, sizeof *hash);
    *hash = candidate_hash(candidate);
    const bool fresh = *hash != candidate_hash(&it->best) &&
                       *(uint64_t **)must(tsearch(hash, &it->tried, compare_hashes)) == hash;
    if (!fresh) {
        free(hash);
    }
    return fresh && fails_alike(it, candidate);
}

void forget_trials(shrinker *it) {
    tdestroy(it->tried, free);
    it->tried = NULL;
}

bool swap_fill(shrink_candidate *it) {
    fill_kind *fill = &it->problem.fill.kind;
    if (*fill != FILL_EXACT && *fill != FILL_RANDOM) {
        return false;
    }
    *fill = *fill == FILL_EXACT ? FILL_RANDOM : FILL_EXACT;
    return true;
}

bool offer(shrinker *it, shrink_candidate candidate) {
    const bool valid = !*it->stop && candidate_settle(&candidate) &&
                       candidates_differ(&candidate, &it->best) &&
                       problem_work(&candidate.problem) <= it->most_work;
    bool taken = valid && is_new_and_fails(it, &candidate);
    /* Any change may move a tensor to its other guard, and the other default fill moves it back. */
    if (valid && !taken && it->failure.reason == REASON_OVERRUN && swap_fill(&candidate)) {
        taken = is_new_and_fails(it, &candidate);
    }
    candidate_free(taken ? &it->best : &candidate);
    if (taken) {
        it->best = candidate;
        it->steps++;
    }
    return taken;
}
