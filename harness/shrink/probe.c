/* Runs drafts. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/case/matrix.h"
#include "harness/shrink/shrinker.h"

/* Elements a second that even a naive kernel reads under emulation. */
#define SLOWEST_PACE 2e6

static char *text_of_draft(const draft *candidate) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "# %ju\n", (uintmax_t)candidate->run_seed);
    draft_write(out, candidate);
    fclose(out);
    return text;
}

static bool is_alike(const verdict *a, const verdict *b) {
    return a->kind == VERDICT_FAIL && a->reason == b->reason &&
           (a->reason != REASON_CRASH || same_but_for_numbers(a->message, b->message));
}

static bool run_variant(shrinker *it, const matrix_cursor *cursor, uint64_t seed) {
    const int64_t given = it->place->timeout;
    const int64_t stated = given ? given : cursor->variant.timeout;
    subject data;
    subject_open(&data, &cursor->problem, seed);
    if (it->hang_wait) {
        const int64_t wait = it->hang_wait + (int64_t)fmin(data.work / SLOWEST_PACE, 1e6);
        it->place->timeout = stated ? ref_min(stated, wait) : wait;
    }
    bool alike = false;
    for (int attempt = 0; !alike && attempt < it->attempts && !*it->stop; attempt++) {
        verdict result;
        run_trial(it->place, &data, &cursor->variant, &result);
        free(result.output);
        result.output = NULL;
        it->trials++;
        alike = is_alike(&result, &it->failure);
        it->failure = alike ? result : it->failure;
    }
    it->place->timeout = given;
    subject_close(&data);
    store_shrink(it->place->memory);
    return alike;
}

/* The loader refuses some drafts, such as one that is in place between different shapes. */
static bool run_text(shrinker *it, char *text, uint64_t seed) {
    char unheard[1];
    diagnostics log = {.out = must(fmemopen(unheard, sizeof unheard, "w"))};
    FILE *file = must(fmemopen(text, strlen(text), "r"));
    tree yaml;
    bool alike = false;
    if (tree_read(&yaml, file, "draft", &log)) {
        case_spec spec;
        if (case_read(&spec, yaml.documents->items[0], must(strdup("draft")), &log) &&
            log.count == 0) {
            matrix_cursor *cursor = matrix_open(&spec, &log);
            matrix_seek(cursor, 0);
            alike = matrix_next(cursor) && run_variant(it, cursor, seed);
            matrix_close(cursor);
        }
        case_free(&spec);
    }
    tree_free(&yaml);
    fclose(file);
    fclose(log.out);
    return alike;
}

bool fails_alike(shrinker *it, const draft *candidate) {
    char *text = text_of_draft(candidate);
    const bool alike = run_text(it, text, candidate->run_seed);
    free(text);
    return alike;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

static bool differs(const draft *a, const draft *b) {
    char *x = text_of_draft(a);
    char *y = text_of_draft(b);
    const bool different = strcmp(x, y) != 0;
    free(x);
    free(y);
    return different;
}

static bool is_new_and_fails(shrinker *it, const draft *candidate) {
    char *text = text_of_draft(candidate);
    const bool fresh = differs(candidate, &it->best) &&
                       *(char **)must(tsearch(text, &it->tried, compare_texts)) == text;
    if (!fresh) {
        free(text);
    }
    return fresh && run_text(it, text, candidate->run_seed);
}

void forget_trials(shrinker *it) {
    tdestroy(it->tried, free);
    it->tried = NULL;
}

bool offer(shrinker *it, draft candidate) {
    const bool valid = !*it->stop && draft_settle(&candidate) && differs(&candidate, &it->best) &&
                       problem_work(&candidate.problem) <= it->most_work;
    bool taken = valid && is_new_and_fails(it, &candidate);
    /* Any change may move a tensor to its other guard, and the other default fill moves it back. */
    fill_kind *fill = &candidate.problem.fill.kind;
    if (valid && !taken && it->failure.reason == REASON_OVERRUN &&
        (*fill == FILL_EXACT || *fill == FILL_RANDOM)) {
        *fill = *fill == FILL_EXACT ? FILL_RANDOM : FILL_EXACT;
        taken = is_new_and_fails(it, &candidate);
    }
    draft_free(taken ? &it->best : &candidate);
    if (taken) {
        it->best = candidate;
        it->steps++;
    }
    return taken;
}
