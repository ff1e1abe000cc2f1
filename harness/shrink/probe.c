/* Runs drafts. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/matrix.h"
#include "harness/shrink/likeness.h"
#include "harness/shrink/shrinker.h"
#include "harness/trial/memory_check.h"

/* Elements a second that even a naive kernel reads under emulation. */
#define SLOWEST_PACE 2e6

static char *text_of_candidate(const shrink_candidate *candidate) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "# %ju\n", (uintmax_t)candidate->run_seed);
    candidate_write(out, candidate);
    fclose(out);
    return text;
}

static void run_variant(shrinker *it, const matrix_cursor *cursor, uint64_t seed, verdict *result) {
    const int64_t given = it->session->timeout;
    const int64_t stated = given ? given : cursor->variant.timeout;
    test_data data;
    test_data_open(&data, &cursor->problem, seed);
    if (it->hang_wait) {
        const int64_t wait = it->hang_wait + (int64_t)fmin(data.work / SLOWEST_PACE, 1e6);
        it->session->timeout = stated ? ref_min(stated, wait) : wait;
    }
    run_trial(&(trial){it->session, &data, .variant = &cursor->variant}, result);
    free(result->output);
    result->output = NULL;
    it->trials++;
    it->session->timeout = given;
    test_data_close(&data);
}

/* The loader refuses some drafts, such as one that is in place between different shapes. Those are
 * skipped. */
static verdict run_candidate(shrinker *it, const shrink_candidate *candidate) {
    char *text = text_of_candidate(candidate);
    char unheard[1];
    diagnostics log = {.out = must(fmemopen(unheard, sizeof unheard, "w"))};
    FILE *file = must(fmemopen(text, strlen(text), "r"));
    tree yaml;
    verdict result = {.kind = VERDICT_SKIPPED};
    if (tree_read(&yaml, file, "draft", &log)) {
        case_spec spec;
        if (case_read(&spec, yaml.documents->items[0], must(strdup("draft")), &log) &&
            log.count == 0) {
            matrix_cursor *cursor = matrix_open(&spec, &log);
            matrix_seek(cursor, 0);
            if (matrix_next(cursor) && !*it->stop) {
                char *skip_reason = claim_memory(it->session->memory, &cursor->problem);
                if (!skip_reason) {
                    run_variant(it, cursor, candidate->run_seed, &result);
                }
                free(skip_reason);
                buffers_release(it->session->memory);
            }
            matrix_close(cursor);
        }
        case_free(&spec);
    }
    tree_free(&yaml);
    fclose(file);
    fclose(log.out);
    free(text);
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

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

bool candidates_differ(const shrink_candidate *a, const shrink_candidate *b) {
    char *x = text_of_candidate(a);
    char *y = text_of_candidate(b);
    const bool different = strcmp(x, y) != 0;
    free(x);
    free(y);
    return different;
}

static bool is_new_and_fails(shrinker *it, const shrink_candidate *candidate) {
    char *text = text_of_candidate(candidate);
    const bool fresh = candidates_differ(candidate, &it->best) &&
                       *(char **)must(tsearch(text, &it->tried, compare_texts)) == text;
    if (!fresh) {
        free(text);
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
