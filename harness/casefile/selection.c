#include "harness/casefile/selection.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/matrix.h"

static bool matches(const char *filter, const case_spec *spec, const char *id) {
    return strcmp(filter, id) == 0 || strcmp(filter, spec->name) == 0 ||
           fnmatch(filter, id, 0) == 0;
}

bool is_selected(const selection *wanted, const case_spec *spec, const char *id) {
    bool any = wanted->filters.count == 0;
    for (int i = 0; i < wanted->filters.count && !any; i++) {
        any = matches(wanted->filters.items[i], spec, id);
    }
    return any;
}

static void strike_filters(const case_spec *spec, word_list *idle, diagnostics *log) {
    matrix_cursor *cursor = matrix_open(spec, log);
    for (int64_t problem = 0; problem < spec->problem_count && idle->count > 0; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            for (int i = idle->count - 1; i >= 0; i--) {
                if (matches(idle->items[i], spec, cursor->id)) {
                    idle->items[i] = idle->items[--idle->count];
                }
            }
        }
    }
    matrix_close(cursor);
}

static void strike_tags(const case_spec *spec, word_list *idle, diagnostics *log) {
    (void)log;
    for (int i = idle->count - 1; i >= 0; i--) {
        if (case_has_tag(spec, idle->items[i])) {
            idle->items[i] = idle->items[--idle->count];
        }
    }
}

/* `strike` removes the words that select something of a case. */
static bool check_words(const suite *all, const word_list *words, const char *option,
                        void (*strike)(const case_spec *, word_list *, diagnostics *),
                        FILE *errors) {
    if (words->count < 2) {
        return true;
    }
    diagnostics log = {.out = errors};
    word_list idle = {words->count, allocate(words->count, sizeof *words->items)};
    memcpy(idle.items, words->items, words->count * sizeof *words->items);
    for (int i = 0; i < all->case_count && idle.count > 0; i++) {
        strike(&all->cases[i], &idle, &log);
    }
    const bool ok = idle.count == 0 || idle.count == words->count;
    for (int i = 0; !ok && i < idle.count; i++) {
        fprintf(errors, "plumbline: %s '%s' selects nothing\n", option, idle.items[i]);
    }
    free(idle.items);
    return ok;
}

bool check_selection(const suite *all, const selection *wanted, FILE *errors) {
    const bool ok = check_words(all, &wanted->tags, "--tag", strike_tags, errors);
    return check_words(all, &wanted->filters, "--filter", strike_filters, errors) && ok;
}
